import ImgFilters
import ImgSystem

/// Which files a recipe may read: imports, pictures, colour tables and font files. Installed fonts are always allowed.
public struct FileAccess: Hashable, Sendable {
  /// Whatever the process can read.
  public static let unrestricted = FileAccess()
  /// No file at all. The built-in modules can still be imported.
  public static let denied = FileAccess(isDenied: true)

  /// Only what lies in this folder or beneath it, once `..` and symbolic links have been followed.
  ///
  /// The paths in a recipe that is given as text, with no folder of its own, start from this folder.
  public static func folder(_ path: String) -> FileAccess { FileAccess(folders: [FilePath(path).canonical]) }

  private var isDenied = false
  /// A file must lie in every one.
  private var folders: [FilePath] = []
  /// Where relative paths start, if not from the working folder.
  private var start: FilePath?

  /// What both allow. If this one has a start for relative paths, it stays.
  func narrowed(by other: FileAccess) -> FileAccess {
    FileAccess(
      isDenied: isDenied || other.isDenied, folders: folders + other.folders.filter { !folders.contains($0) },
      start: start)
  }

  /// The same, for a recipe that has no folder of its own.
  var startingInFolder: FileAccess {
    FileAccess(isDenied: isDenied, folders: folders, start: start ?? folders.first)
  }

  /// Where a path leads, if that is allowed. The refusal does not tell whether the file exists.
  func place(of path: String) throws(FilterError) -> FilePath {
    guard !isDenied else { throw FilterError("this recipe may read no file") }
    let place = start?.appending(path) ?? FilePath(path)
    guard folders.allSatisfy(place.isInside) else {
      throw FilterError("it is outside the folder that this recipe may read")
    }
    // A recipe always ends, so it may not wait for anything.
    guard !place.isStream else { throw FilterError("a recipe cannot read a pipe or a device") }
    return folders.isEmpty ? place : place.canonical
  }

  /// A link that changes between the check and the opening gains nothing.
  func open(_ place: FilePath) throws(SystemError) -> FileDescriptor {
    guard let innermost = folders.max(by: { $0.text.utf8.count < $1.text.utf8.count }) else {
      return try FileDescriptor(path: place.text)
    }
    return try FileDescriptor(path: place.text, beneath: innermost)
  }
}
