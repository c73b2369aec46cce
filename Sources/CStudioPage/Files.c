#include "CStudioPage.h"

#include <string.h>

// SwiftPM's own way to embed a file is an array literal in Swift, which is slow to compile.
#pragma clang diagnostic ignored "-Wc23-extensions"

typedef const unsigned char Text[];

static const struct {
  const char *name;
  const unsigned char *text;
} files[] = {
    {"api.js", (Text){
#embed "Page/api.js" suffix(, 0)
    }},
    {"base.css", (Text){
#embed "Page/base.css" suffix(, 0)
    }},
    {"camera.js", (Text){
#embed "Page/camera.js" suffix(, 0)
    }},
    {"completion.js", (Text){
#embed "Page/completion.js" suffix(, 0)
    }},
    {"controls.js", (Text){
#embed "Page/controls.js" suffix(, 0)
    }},
    {"dialogs.css", (Text){
#embed "Page/dialogs.css" suffix(, 0)
    }},
    {"dom.js", (Text){
#embed "Page/dom.js" suffix(, 0)
    }},
    {"editor.css", (Text){
#embed "Page/editor.css" suffix(, 0)
    }},
    {"editor.js", (Text){
#embed "Page/editor.js" suffix(, 0)
    }},
    {"exporting.js", (Text){
#embed "Page/exporting.js" suffix(, 0)
    }},
    {"frames.js", (Text){
#embed "Page/frames.js" suffix(, 0)
    }},
    {"gallery.js", (Text){
#embed "Page/gallery.js" suffix(, 0)
    }},
    {"handles.js", (Text){
#embed "Page/handles.js" suffix(, 0)
    }},
    {"histogram.js", (Text){
#embed "Page/histogram.js" suffix(, 0)
    }},
    {"icon.svg", (Text){
#embed "Page/icon.svg" suffix(, 0)
    }},
    {"index.html", (Text){
#embed "Page/index.html" suffix(, 0)
    }},
    {"keys.js", (Text){
#embed "Page/keys.js" suffix(, 0)
    }},
    {"latest.js", (Text){
#embed "Page/latest.js" suffix(, 0)
    }},
    {"layer.js", (Text){
#embed "Page/layer.js" suffix(, 0)
    }},
    {"notices.js", (Text){
#embed "Page/notices.js" suffix(, 0)
    }},
    {"opening.js", (Text){
#embed "Page/opening.js" suffix(, 0)
    }},
    {"outliner.js", (Text){
#embed "Page/outliner.js" suffix(, 0)
    }},
    {"outputs.js", (Text){
#embed "Page/outputs.js" suffix(, 0)
    }},
    {"problems.js", (Text){
#embed "Page/problems.js" suffix(, 0)
    }},
    {"recipe.js", (Text){
#embed "Page/recipe.js" suffix(, 0)
    }},
    {"saving.js", (Text){
#embed "Page/saving.js" suffix(, 0)
    }},
    {"stage.css", (Text){
#embed "Page/stage.css" suffix(, 0)
    }},
    {"stage.js", (Text){
#embed "Page/stage.js" suffix(, 0)
    }},
    {"steps.css", (Text){
#embed "Page/steps.css" suffix(, 0)
    }},
    {"steps.js", (Text){
#embed "Page/steps.js" suffix(, 0)
    }},
    {"studio.js", (Text){
#embed "Page/studio.js" suffix(, 0)
    }},
    {"tiles.js", (Text){
#embed "Page/tiles.js" suffix(, 0)
    }},
    {"tuner.js", (Text){
#embed "Page/tuner.js" suffix(, 0)
    }},
    {"watching.js", (Text){
#embed "Page/watching.js" suffix(, 0)
    }},
};

const char *imgdsl_studio_file(const char *name) {
  for (size_t index = 0; index < sizeof files / sizeof *files; index++)
    if (strcmp(files[index].name, name) == 0) return (const char *)files[index].text;
  return NULL;
}
