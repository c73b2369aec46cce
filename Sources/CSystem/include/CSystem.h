// The Linux calls that Swift's module for the C library leaves out, and what a signal handler needs.
#pragma once

#include <sys/xattr.h>

/// Opens a file without a name in `folder`. Returns -1 if the system cannot, or could not name it later.
int imgdsl_open_unnamed(const char *folder, int mode);

/// Opens only the place of a file, which neither waits for a pipe nor wakes a device.
int imgdsl_open_place(const char *path);

/// Opens something that can be neither read, written nor opened again through /proc.
int imgdsl_open_unusable(void);

/// Gives a pipe the most room that a user may ask for. Anything else is left as it is.
void imgdsl_widen_pipe(int descriptor);

/// The number of processors in this process's affinity mask, or 0 if that is unknown.
int imgdsl_allowed_processor_count(void);

/// Has the kernel supply all pages of fresh memory at once.
void imgdsl_populate_memory(void *start, long count);

/// Asks that fresh memory come in huge pages, as it is touched.
void imgdsl_prefer_huge_pages(void *start, long count);

/// Has the heap grow and shrink in large steps.
void imgdsl_pad_heap(void);

/// Gives the heap's free pages back to the system.
void imgdsl_trim_heap(void);

/// Drops the lines that C code prints on standard error if they start with `prefix`, which must stay valid.
void imgdsl_drop_error_lines(const char *prefix);

/// Notes `path` for `imgdsl_remove_temporaries`. Returns a ticket for `imgdsl_forget_temporary`.
int imgdsl_watch_temporary(const char *path);
void imgdsl_forget_temporary(int ticket);

/// Removes every watched file. A signal handler may call it.
void imgdsl_remove_temporaries(void);
