// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// `IMGDSL_PNG_ONLY=1` builds as if libpng were the only library installed.
let isPNGOnly = Context.environment["IMGDSL_PNG_ONLY"] == "1"

/// C libraries that a module uses if their headers are installed. It then tests `#if canImport(module)`.
///
/// The codecs' libraries are not listed: `CCodecs` finds them itself and loads each on first use.
struct OptionalLibrary {
  let module: String
  let user: String
  let headers: [String]
  var pkgConfig: String? = nil

  static let all = [
    OptionalLibrary(module: "CEditLine", user: "ImgTerminal", headers: ["histedit.h"]),
    OptionalLibrary(
      module: "CFonts", user: "ImgFilters",
      headers: ["freetype2/ft2build.h", "harfbuzz/hb-ft.h", "fontconfig/fontconfig.h", "fribidi/fribidi.h"],
      pkgConfig: "freetype2"
    ),
    OptionalLibrary(module: "CZint", user: "ImgFilters", headers: ["zint.h"]),
  ]

  static let installed = all.filter { !isPNGOnly && $0.headers.allSatisfy(isInstalled) }

  static func isInstalled(header: String) -> Bool {
    ["/usr/include", "/usr/local/include"].contains {
      FileManager.default.fileExists(atPath: "\($0)/\(header)")
    }
  }

  static func dependencies(of user: String) -> [Target.Dependency] {
    installed.filter { $0.user == user }.map { .target(name: $0.module) }
  }

  var target: Target {
    .systemLibrary(name: module, path: "Sources/SystemLibraries/\(module)", pkgConfig: pkgConfig)
  }
}

/// Unoptimised pixel loops run about 40 times slower, so they are optimised in debug builds too.
let alwaysOptimized: [SwiftSetting] = [
  .unsafeFlags(["-O", "-assert-config", "Debug"], .when(configuration: .debug))
]

/// A front end sees only the modules that it imports, so it cannot reach through ImgDSL into those below.
let frontEnd: [SwiftSetting] = [.enableUpcomingFeature("MemberImportVisibility")]

/// One build of the hot loops. Every variant compiles the same source folder.
func kernelTarget(_ name: String, flags: [String] = []) -> Target {
  .target(
    name: name, dependencies: ["CVectors", "ImgKernelProtocols", "ImgPixels"],
    // A square root that may set errno cannot be vectorised.
    swiftSettings: [.unsafeFlags(["-Ounchecked", "-Xcc", "-fno-math-errno"] + flags)])
}

#if arch(x86_64)
  let hostArchitecture = "x86_64"
#else
  let hostArchitecture = "other"
#endif

/// A manifest is not told its target, so a cross-build names that, as in `IMGDSL_ARCH=aarch64`.
let isForX86 = Context.environment["IMGDSL_ARCH"] ?? hostArchitecture == "x86_64"

let x86KernelTargets = [
  kernelTarget("ImgKernelsAVX2", flags: ["-target-cpu", "haswell"]),
  kernelTarget(
    "ImgKernelsAVX512",
    flags: [
      "-target-cpu", "skylake-avx512",
      // LLVM otherwise keeps to 256-bit vectors on this processor.
      "-Xcc", "-Xclang", "-Xcc", "-target-feature", "-Xcc", "-Xclang", "-Xcc", "-prefer-256-bit",
    ]),
]

let kernelTargets = [kernelTarget("ImgKernelsBaseline")] + (isForX86 ? x86KernelTargets : [])

let engineTargets: [Target] = [
  .target(name: "CVectors"),
  .target(name: "CProcessor"),
  .target(name: "CSystem"),
  .target(name: "ImgSystem", dependencies: ["CSystem"]),
  .target(name: "ImgPixels", dependencies: ["ImgSystem"], swiftSettings: alwaysOptimized),
  .target(name: "ImgKernelProtocols", dependencies: ["ImgPixels"]),
  .target(
    name: "ImgKernels",
    dependencies: ["CProcessor", "ImgKernelProtocols", "ImgSystem"]
      + kernelTargets.map { .target(name: $0.name) }),
  .target(name: "ImgGraph", dependencies: ["ImgPixels", "ImgSystem"], swiftSettings: alwaysOptimized),
  .target(
    name: "ImgRender", dependencies: ["ImgGraph", "ImgKernels"], swiftSettings: alwaysOptimized),
]

let codecTargets: [Target] = [
  .target(
    name: "CCodecs", dependencies: ["CSystem"],
    cSettings: isPNGOnly
      ? [.define("IMGDSL_PNG_ONLY")]
      : [.unsafeFlags(["-idirafter/usr/include/OpenEXR", "-idirafter/usr/include/Imath"])],
    linkerSettings: [.linkedLibrary("png"), .linkedLibrary("z")]),
  .target(name: "ImgCodecs", dependencies: ["CCodecs", "ImgKernels", "ImgPixels", "ImgSystem"]),
]

let languageTargets: [Target] = [
  .target(name: "ImgSyntax", dependencies: ["ImgSystem"]),
  .target(
    name: "ImgFilters",
    dependencies: ["CVectors", "ImgGraph"] + OptionalLibrary.dependencies(of: "ImgFilters")),
  .target(name: "ImgLanguage", dependencies: ["ImgCodecs", "ImgFilters", "ImgSyntax"]),
]

let productTargets: [Target] = [
  .target(name: "ImgDSL", dependencies: ["ImgCodecs", "ImgLanguage", "ImgRender"]),
  .target(name: "ImgCoreImage", dependencies: ["ImgDSL"]),
  .target(name: "ImgWorkbench", dependencies: ["ImgDSL"]),
  .target(name: "ImgAssets", dependencies: ["ImgDSL"]),
  .target(
    name: "ImgTerminal",
    dependencies: ["ImgDSL", "ImgWorkbench"] + OptionalLibrary.dependencies(of: "ImgTerminal"),
    swiftSettings: frontEnd),
  .target(name: "ImgLanguageServer", dependencies: ["ImgDSL", "ImgWorkbench"], swiftSettings: frontEnd),
  .target(name: "CHTTP", cSettings: isPNGOnly ? [.define("IMGDSL_PNG_ONLY")] : []),
  .target(name: "CStudioPage", exclude: ["Page"]),
  .target(
    name: "ImgStudio", dependencies: ["CHTTP", "CStudioPage", "ImgDSL", "ImgWorkbench"],
    swiftSettings: frontEnd),
  .target(
    name: "ImgCommand", dependencies: ["ImgAssets", "ImgLanguageServer", "ImgStudio", "ImgTerminal"],
    swiftSettings: frontEnd),
  .executableTarget(name: "ImgMain", dependencies: ["ImgCommand"]),
]

let testTargets: [Target] = [
  .target(name: "TestSupport", dependencies: ["ImgPixels", "ImgSystem"], path: "Tests/TestSupport"),
  .target(
    name: "ReferenceEvaluator", dependencies: ["ImgGraph", "ImgRender", "TestSupport"],
    path: "Tests/ReferenceEvaluator", swiftSettings: alwaysOptimized),
  .testTarget(name: "ImgSystemTests", dependencies: ["ImgSystem", "TestSupport"]),
  .testTarget(name: "ImgPixelsTests", dependencies: ["ImgPixels", "TestSupport"]),
  .testTarget(name: "ImgSyntaxTests", dependencies: ["ImgSyntax", "TestSupport"]),
  .testTarget(name: "ImgCodecsTests", dependencies: ["ImgCodecs", "TestSupport"]),
  .testTarget(name: "ImgRenderTests", dependencies: ["ImgRender", "ReferenceEvaluator"]),
  .testTarget(name: "ImgFiltersTests", dependencies: ["ImgFilters", "ReferenceEvaluator"]),
  .testTarget(name: "ImgLanguageTests", dependencies: ["ImgLanguage", "ReferenceEvaluator"]),
  .testTarget(name: "ImgDSLTests", dependencies: ["ImgDSL", "TestSupport"]),
  .testTarget(name: "ImgCoreImageTests", dependencies: ["ImgCoreImage"]),
  .testTarget(name: "ImgWorkbenchTests", dependencies: ["ImgWorkbench", "TestSupport"]),
  .testTarget(name: "ImgLanguageServerTests", dependencies: ["ImgLanguageServer", "TestSupport"]),
  .testTarget(name: "ImgStudioTests", dependencies: ["ImgStudio", "TestSupport"]),
  .testTarget(name: "ImgCommandTests", dependencies: ["ImgCommand", "ImgMain", "TestSupport"]),
]

/// Only on request, since a second program would make a bare `swift run` ambiguous.
var toolTargets: [Target] = []
if Context.environment["IMGDSL_BENCHMARK"] == "1" {
  toolTargets += [
    .executableTarget(name: "EngineBenchmark", dependencies: ["ImgDSL"], path: "Benchmarks/Engine")
  ]
}
if Context.environment["IMGDSL_ARCH"] != nil {
  toolTargets += [.executableTarget(name: "run-recipes", dependencies: ["ImgDSL"], path: "Tools/run-recipes")]
}

let package = Package(
  name: "imgdsl",
  products: [
    .executable(name: "imgdsl", targets: ["ImgMain"]),
    .library(name: "ImgDSL", targets: ["ImgDSL"]),
    .library(name: "ImgCoreImage", targets: ["ImgCoreImage"]),
  ],
  targets: [
    OptionalLibrary.installed.map(\.target), kernelTargets, engineTargets, codecTargets, languageTargets,
    productTargets, testTargets, toolTargets,
  ].flatMap { $0 },
  swiftLanguageModes: [.v6]
)
