#include "Input.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

const imgdsl_failure imgdsl_cut_off = "it is cut off";
const imgdsl_failure imgdsl_unexpected_size = "the library decodes it to another size than its header gives";

long imgdsl_input_read(imgdsl_input input, long offset, void *destination, long count) {
  if (offset < 0 || offset >= input.size || count <= 0) return 0;
  if (count > input.size - offset) count = input.size - offset;
  if (input.bytes) {
    memcpy(destination, input.bytes + offset, count);
    return count;
  }
  long done = 0;
  while (done < count) {
    long step = pread(input.descriptor, (char *)destination + done, count - done, input.start + offset + done);
    if (step == 0) break;
    if (step > 0) done += step;
    else if (errno != EINTR) return -1;
  }
  return done;
}

imgdsl_failure imgdsl_input_read_all(imgdsl_input input, long offset, void *destination, long count) {
  long done = imgdsl_input_read(input, offset, destination, count);
  return done == count ? NULL : done < 0 ? strerror(errno) : imgdsl_cut_off;
}
