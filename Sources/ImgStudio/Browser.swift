import ImgSystem

package enum Browser {
  /// Starts `$BROWSER`, or else the desktop's choice, and does not wait for it. False if there is none.
  package static func open(_ address: String) -> Bool {
    // Without a desktop, xdg-open would start a text browser in this terminal.
    let hasDesktop = ["DISPLAY", "WAYLAND_DISPLAY"].contains { environmentVariable($0) != nil }
    let chosen = environmentVariable("BROWSER")?.split(separator: ":").map(String.init) ?? []
    return (chosen + (hasDesktop ? ["xdg-open"] : [])).contains { command in
      let words = command.split(separator: " ").map { $0 == "%s" ? address : String($0) }
      return !words.isEmpty && start(words.contains(address) ? words : words + [address])
    }
  }

  /// In a process group of its own, so that Ctrl-C in the terminal does not close the browser.
  private static func start(_ words: [String]) -> Bool {
    var (attributes, actions, child) = (posix_spawnattr_t(), posix_spawn_file_actions_t(), pid_t())
    posix_spawnattr_init(&attributes)
    posix_spawn_file_actions_init(&actions)
    let arguments = words.map { strdup($0) }
    defer {
      posix_spawnattr_destroy(&attributes)
      posix_spawn_file_actions_destroy(&actions)
      for argument in arguments { free(argument) }
    }
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETPGROUP))
    for stream: Int32 in 0...2 { posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0) }
    return posix_spawnp(&child, words[0], &actions, &attributes, arguments + [nil], environ) == 0
  }
}
