// The files of the studio's page, which are compiled into the program.
#pragma once

/// The text of a file in `Page/`, or null if there is none of that name.
const char *imgdsl_studio_file(const char *name);
