import CSystem

package enum Processors {
  /// The processors that this process may use: its affinity mask, lowered by a container's CPU quota.
  package static let usableCount: Int = {
    let allowed = Int(imgdsl_allowed_processor_count())
    let count = allowed > 0 ? allowed : sysconf(Int32(_SC_NPROCESSORS_ONLN))
    return max(min(count, quota(read: FileDescriptor.kernelText) ?? count), 1)
  }()

  /// The least quota of this process's control group and of those above it, rounded up to whole processors.
  package static func quota(read: (_ path: String) -> String?) -> Int? {
    func ratio(_ text: String?) -> Int? {
      let numbers = (text ?? "").utf8.split { $0 <= 32 }.compactMap {
        Int(String(decoding: $0, as: UTF8.self))
      }
      guard numbers.count == 2, numbers[0] > 0, numbers[1] > 0 else { return nil }
      return (numbers[0] - 1) / numbers[1] + 1
    }
    let root = "/sys/fs/cgroup"
    let membership = read("/proc/self/cgroup")?.split(separator: "\n").first { $0.hasPrefix("0::") }
    let folders = membership?.dropFirst(3).split(separator: "/") ?? []
    var quotas = (0...folders.count).compactMap { depth in
      ratio(read(([root[...]] + folders.prefix(depth) + ["cpu.max"]).joined(separator: "/")))
    }
    if let time = read(root + "/cpu/cpu.cfs_quota_us"), let period = read(root + "/cpu/cpu.cfs_period_us"),
      let quota = ratio(time + " " + period)
    {
      quotas.append(quota)
    }
    return quotas.min()
  }
}
