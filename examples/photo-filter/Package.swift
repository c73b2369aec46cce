// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "photo-filter",
  platforms: [.macOS(.v12)],
  dependencies: [.package(name: "imgdsl", path: "../..")],
  targets: [
    .executableTarget(
      name: "photo-filter",
      dependencies: [.product(name: "ImgCoreImage", package: "imgdsl", condition: .when(platforms: [.linux]))]
    )
  ]
)
