/// Threads with a stack of a chosen size. The stack is address space only, until its pages are touched.
package enum SystemThread {
  private final class Job {
    let body: () -> Void

    init(_ body: @escaping () -> Void) { self.body = body }
  }

  /// Starts a thread that nobody waits for. Returns false if the system refuses one.
  @discardableResult
  package static func detach(stackBytes: Int, _ body: @escaping @Sendable () -> Void) -> Bool {
    start(stackBytes: stackBytes, body).map { pthread_detach($0) } != nil
  }

  /// Runs `body` on a new thread and waits for it. Returns false at once if the system refuses one.
  package static func run(stackBytes: Int, _ body: @escaping () -> Void) -> Bool {
    start(stackBytes: stackBytes, body).map { pthread_join($0, nil) } == 0
  }

  package static func sleep(seconds: Double) {
    var remaining = timespec(seconds: seconds)
    var wanted = remaining
    while nanosleep(&wanted, &remaining) != 0, errno == EINTR { wanted = remaining }
  }

  private static func start(stackBytes: Int, _ body: @escaping () -> Void) -> pthread_t? {
    var attributes = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, stackBytes)
    var thread = pthread_t()
    let job = Unmanaged.passRetained(Job(body))
    let status = pthread_create(
      &thread, &attributes,
      { job in
        if let job { Unmanaged<Job>.fromOpaque(job).takeRetainedValue().body() }
        return nil
      }, job.toOpaque())
    if status != 0 { job.release() }
    return status == 0 ? thread : nil
  }
}
