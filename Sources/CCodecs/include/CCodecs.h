// Thin shims over the codec libraries. They keep longjmp, variadic calls and optional headers away from Swift.
// A function that returns `imgdsl_failure` gives NULL on success, or a message that its handle owns.
#pragma once

#include <zlib.h>

#include "AVIFShim.h"
#include "DeflateShim.h"
#include "GIFShim.h"
#include "HEIFShim.h"
#include "Input.h"
#include "JPEGShim.h"
#include "JPEGXLShim.h"
#include "LittleCMSShim.h"
#include "OpenEXRShim.h"
#include "PNGShim.h"
#include "RawShim.h"
#include "SVGShim.h"
#include "TIFFShim.h"
#include "WebPShim.h"
