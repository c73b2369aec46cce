import CSystem

/// What the process has used, and how it ends.
package enum ThisProcess {
  /// Of all its threads, in user code and in the kernel.
  package static var processorSeconds: Double {
    var usage = rusage()
    getrusage(RUSAGE_SELF.rawValue, &usage)
    return [usage.ru_utime, usage.ru_stime].reduce(0) { $0 + Double($1.tv_sec) + Double($1.tv_usec) / 1e6 }
  }

  /// The most memory that it has held. Nil without /proc: `getrusage` would count the peak of the parent too.
  package static var peakMemoryBytes: Int? {
    let lines = FileDescriptor.kernelText(at: "/proc/self/status")?.split(separator: "\n")
    return lines?.first { $0.hasPrefix("VmHWM:") }.flatMap { Int($0.filter(\.isNumber)) }.map { $0 * 1024 }
  }

  /// Spares a system call for each page by which a thread's heap grows. A library must leave that to its program.
  package static func growHeapInLargeSteps() { imgdsl_pad_heap() }

  /// Gives the heap's free memory back to the system.
  package static func releaseFreeMemory() { imgdsl_trim_heap() }

  package static func setEnvironmentVariable(_ name: String, to value: String) { setenv(name, value, 1) }

  /// Has C libraries take text as UTF-8, or else as the environment says.
  package static func useUnicodeLocale() {
    if setlocale(LC_CTYPE, "C.UTF-8") == nil { setlocale(LC_CTYPE, "") }
  }

  /// Hides what a C library prints on standard error in lines that start with `prefix`.
  package static func hideLibraryTraces(startingWith prefix: String) {
    imgdsl_drop_error_lines(strdup(prefix))
  }

  /// Ends at once, whatever other threads are doing. Unfinished files are removed.
  package static func abandon(status: Int32) -> Never {
    ReplacementFile.removeTemporaries()
    _exit(status)
  }

  package static func end(status: Int32) -> Never { exit(status) }
}
