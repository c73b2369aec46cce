#define _GNU_SOURCE
#include "CSystem.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifdef __GLIBC__
static ssize_t write_unless_prefixed(void *prefix, const char *line, size_t count) {
  size_t length = strlen(prefix);
  return count >= length && !memcmp(line, prefix, length) ? (ssize_t)count : write(STDERR_FILENO, line, count);
}
#endif

void imgdsl_drop_error_lines(const char *prefix) {
#ifdef __GLIBC__
  FILE *filtered = fopencookie((void *)prefix, "w", (cookie_io_functions_t){.write = write_unless_prefixed});
  if (filtered && setvbuf(filtered, NULL, _IOLBF, BUFSIZ) == 0) stderr = filtered;
#endif
}
