#include "CSystem.h"

#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

// A signal handler may neither lock nor allocate, so the paths live in a fixed table.
enum { slot_count = 256, slot_free = 0, slot_claimed, slot_watched };
static struct {
  atomic_int state;
  char path[PATH_MAX];
} slots[slot_count];

void imgdsl_remove_temporaries(void) {
  for (int slot = 0; slot < slot_count; slot++)
    if (slots[slot].state == slot_watched) unlink(slots[slot].path);
}

int imgdsl_watch_temporary(const char *path) {
  for (int slot = 0; slot < slot_count; slot++) {
    int expected = slot_free;
    if (!atomic_compare_exchange_strong(&slots[slot].state, &expected, slot_claimed)) continue;
    snprintf(slots[slot].path, PATH_MAX, "%s", path);
    slots[slot].state = slot_watched;
    return slot;
  }
  return -1;
}

void imgdsl_forget_temporary(int ticket) {
  if (ticket >= 0) slots[ticket].state = slot_free;
}
