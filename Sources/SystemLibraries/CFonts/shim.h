#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <fontconfig/fontconfig.h>
#include <fribidi/fribidi.h>
#include <harfbuzz/hb-ft.h>
#include <harfbuzz/hb.h>

#include "../FunctionTable.h"

// FreeType is linked, since pkg-config gives its include path and its library together.

#define HARFBUZZ_FUNCTIONS(F)                                                                               \
  F(hb_ft_font_create) F(hb_ft_font_set_load_flags) F(hb_font_destroy) F(hb_buffer_create)                  \
  F(hb_buffer_destroy) F(hb_buffer_add_utf32) F(hb_buffer_set_direction) F(hb_buffer_set_script)            \
  F(hb_shape) F(hb_buffer_get_length) F(hb_buffer_get_glyph_infos) F(hb_buffer_get_glyph_positions)         \
  F(hb_unicode_funcs_get_default) F(hb_unicode_script)
FUNCTION_TABLE(HarfBuzz, "libharfbuzz.so", "0", HARFBUZZ_FUNCTIONS)

#define FONTCONFIG_FUNCTIONS(F)                                                                             \
  F(FcPatternCreate) F(FcPatternReference) F(FcPatternDestroy) F(FcPatternAddBool) F(FcPatternAddInteger)   \
  F(FcPatternAddString) F(FcPatternGetBool) F(FcPatternGetInteger) F(FcPatternGetString)                    \
  F(FcPatternGetCharSet) F(FcCharSetHasChar) F(FcConfigSubstitute) F(FcDefaultSubstitute) F(FcFontMatch)    \
  F(FcFontSort) F(FcFontList) F(FcFontSetDestroy) F(FcObjectSetCreate) F(FcObjectSetAdd)                    \
  F(FcObjectSetDestroy) F(FcPatternGetMatrix) F(FcFontRenderPrepare)
FUNCTION_TABLE(Fontconfig, "libfontconfig.so", "1", FONTCONFIG_FUNCTIONS)

#define FRIBIDI_FUNCTIONS(F) \
  F(fribidi_get_bidi_types) F(fribidi_get_bracket_types) F(fribidi_get_par_embedding_levels_ex)
FUNCTION_TABLE(FriBidi, "libfribidi.so", "0", FRIBIDI_FUNCTIONS)
