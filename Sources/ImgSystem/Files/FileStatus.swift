/// What the system knows about a file at one moment.
package struct FileStatus: Sendable {
  package enum Kind: Sendable {
    case regular
    case folder
    case link
    /// A pipe, a socket or a device.
    case stream
  }

  /// The same for every name of one file.
  package struct Identity: Hashable, Sendable {
    fileprivate let device: UInt64
    fileprivate let inode: UInt64
  }

  package let kind: Kind
  package let size: Int
  package let identity: Identity
  /// When the content was last written, in seconds and nanoseconds.
  package let modificationTime: [Int]
  private let changeTime: [Int]
  let owner: uid_t
  let group: gid_t
  let permissions: mode_t

  init(_ status: stat) {
    kind =
      switch status.st_mode & S_IFMT {
      case S_IFREG: .regular
      case S_IFDIR: .folder
      case S_IFLNK: .link
      default: .stream
      }
    size = Int(status.st_size)
    identity = Identity(device: UInt64(status.st_dev), inode: UInt64(status.st_ino))
    modificationTime = [status.st_mtim.tv_sec, status.st_mtim.tv_nsec]
    changeTime = [status.st_ctim.tv_sec, status.st_ctim.tv_nsec]
    (owner, group, permissions) = (status.st_uid, status.st_gid, status.st_mode & 0o777)
  }

  /// Differs once the file has been written, replaced or renamed. It includes the change time, which unlike the
  /// modification time no program can set back.
  package var stamp: [Int] {
    [identity.device, identity.inode].map(Int.init(truncatingIfNeeded:)) + [size] + modificationTime
      + changeTime
  }
}
