import CSystem

extension FileDescriptor {
  private static let accessList: String = "system.posix_acl_access"
  /// These vouch for the old content.
  private static let contentAttributes: Set<String> = ["security.capability", "security.evm", "security.ima"]
  /// Linux's limit on an attribute's value, and on the list of their names.
  private static let attributeByteLimit: Int = 1 << 16

  /// Gives this file the owner, the permissions, the ACL and the extended attributes of another.
  ///
  /// Only root may give a file away, and some file systems keep none of these: neither is an error.
  func copyAttributes(of path: FilePath, status: FileStatus) {
    if fchown(rawValue, status.owner, status.group) != 0 { _ = fchown(rawValue, .max, status.group) }
    // The folder may have handed down an ACL that the old file lacks.
    fremovexattr(rawValue, Self.accessList)
    let buffer = UnsafeMutablePointer<CChar>.allocate(capacity: Self.attributeByteLimit)
    defer { buffer.deallocate() }
    let listSize = max(listxattr(path.text, buffer, Self.attributeByteLimit), 0)
    let names = UnsafeRawBufferPointer(start: buffer, count: listSize).split(separator: 0).map {
      String(decoding: $0, as: UTF8.self)
    }
    func copy(_ name: String) -> Bool {
      let size = getxattr(path.text, name, buffer, Self.attributeByteLimit)
      return size >= 0 && fsetxattr(rawValue, name, buffer, size, 0) == 0
    }
    for name in names where name != Self.accessList && !Self.contentAttributes.contains(name) {
      _ = copy(name)
    }
    // With an ACL the group's bits are its mask. Without it they would be the group's own rights.
    let lostAccessList = names.contains(Self.accessList) && !copy(Self.accessList)
    fchmod(rawValue, lostAccessList ? status.permissions & ~S_IRWXG : status.permissions)
  }
}
