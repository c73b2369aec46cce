#define _GNU_SOURCE
#include "CSystem.h"

#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <stdint.h>
#include <sys/epoll.h>
#include <sys/mman.h>
#include <unistd.h>

int imgdsl_open_unnamed(const char *folder, int mode) {
  if (access("/proc/self/fd", X_OK) != 0) return -1;
  return open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
}

int imgdsl_open_place(const char *path) { return open(path, O_PATH | O_CLOEXEC); }

int imgdsl_open_unusable(void) { return epoll_create1(0); }

void imgdsl_widen_pipe(int descriptor) { fcntl(descriptor, F_SETPIPE_SZ, 1 << 20); }

int imgdsl_allowed_processor_count(void) {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 0;
}

// Older kernels refuse the advice, and lose nothing but time.
static void advise(void *start, long count, int advice) {
  uintptr_t skipped = -(uintptr_t)start & (getpagesize() - 1);
  if (count > (long)skipped) madvise((char *)start + skipped, (count - skipped) & -getpagesize(), advice);
}

void imgdsl_populate_memory(void *start, long count) {
  enum { populate_write = 23 };
  advise(start, count, populate_write);
}

void imgdsl_prefer_huge_pages(void *start, long count) { advise(start, count, MADV_HUGEPAGE); }

void imgdsl_pad_heap(void) {
#ifdef __GLIBC__
  mallopt(M_TOP_PAD, 1 << 20);
  // That fixes the other two thresholds, which would have risen to these by themselves.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

void imgdsl_trim_heap(void) {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}
