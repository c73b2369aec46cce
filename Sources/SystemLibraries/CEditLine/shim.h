#include <stdio.h>

#include <histedit.h>

#include "../FunctionTable.h"

#define EDIT_FUNCTIONS(F)                                                                          \
  F(el_init) F(el_end) F(el_set) F(el_source) F(el_resize) F(el_gets) F(el_line) F(el_insertstr)   \
  F(history_init) F(history_end) F(history)
// Debian numbers the library 2, and most other systems 0.
FUNCTION_TABLE_OF_FILES(LibEdit, EDIT_FUNCTIONS, "libedit.so.2", "libedit.so.0", "libedit.so")

// Swift cannot call variadic functions, so these wrap el_set and history.

/// Makes an editor with Emacs's keys. Between lines it leaves the terminal without echo, so that what is typed
/// during a render neither lands in a picture nor loses its meaning.
static inline EditLine *imgdsl_editor_make(const LibEdit *library, History *lines, char *(*prompt)(EditLine *),
                                           el_rfunc_t read, unsigned char (*complete)(EditLine *, int)) {
  EditLine *editor = library->el_init("imgdsl", stdin, stdout, stderr);
  if (!editor) return NULL;
  library->el_set(editor, EL_EDITOR, "emacs");
  library->el_set(editor, EL_PROMPT, prompt);
  library->el_set(editor, EL_GETCFN, read);
  library->el_set(editor, EL_HIST, library->history, lines);
  library->el_set(editor, EL_SETTY, "-x", "-icanon", "-echo", NULL);
  library->el_set(editor, EL_ADDFN, "complete", "Complete a word", complete);
  library->el_set(editor, EL_BIND, "^R", "em-inc-search-prev", NULL);
  library->el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
  library->el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
  library->el_set(editor, EL_BIND, "\\e[1~", "ed-move-to-beg", NULL);
  library->el_set(editor, EL_BIND, "\\e[4~", "ed-move-to-end", NULL);
  library->el_set(editor, EL_BIND, "\\e[1;5C", "em-next-word", NULL);
  library->el_set(editor, EL_BIND, "\\e[1;5D", "ed-prev-word", NULL);
  library->el_source(editor, NULL);
  library->el_set(editor, EL_BIND, "^I", "complete", NULL);
  return editor;
}

static inline void imgdsl_editor_redraw(const LibEdit *library, EditLine *editor) {
  library->el_set(editor, EL_REFRESH);
}

static inline void imgdsl_editor_flush(void) { fflush(stdout); }

static inline History *imgdsl_history_make(const LibEdit *library, int size) {
  HistEvent event;
  History *lines = library->history_init();
  if (!lines) return NULL;
  library->history(lines, &event, H_SETSIZE, size);
  library->history(lines, &event, H_SETUNIQUE, 1);
  return lines;
}

static inline void imgdsl_history_add(const LibEdit *library, History *lines, const char *line) {
  HistEvent event;
  library->history(lines, &event, H_ENTER, line);
}
