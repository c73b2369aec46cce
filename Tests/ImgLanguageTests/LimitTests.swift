import ImgLanguage
import Testing

@Suite struct LimitTests {
  /// A chain of definitions in which `$` stands for the number of the one before.
  private func chain(_ first: String, _ template: String, count: Int) -> String {
    let links = (1...count).map { template.replacing("@", with: "\($0)").replacing("$", with: "\($0 - 1)") }
    return ([first] + links).joined(separator: "\n") + "\n"
  }

  private func expectRefusal(_ text: String, naming limit: String) {
    let messages = errors(text)
    #expect(messages.count == 1 && messages[0].contains(limit), "\(messages)")
  }

  @Test func refusesLongLoopsEarly() {
    expectRefusal("repeat(1e18, it)", naming: "10,000,000 evaluation steps")
    expectRefusal("repeat(5000, repeat(5000, it))", naming: "10,000,000 evaluation steps")
    expectRefusal("repeat(200000, sepia)", naming: "100,000 graph nodes")
    expectRefusal("param n = 5000; repeat(n, repeat(n, it))", naming: "10,000,000 evaluation steps")
    expectRefusal("param n = 200000; repeat(n, sepia)", naming: "100,000 graph nodes")
  }

  @Test(arguments: [
    ("for i in range(1e12) { blur(1) }", "1,000,000 values"),
    ("for i in range(5000) { for j in range(5000) { let k = j } }", "10,000,000 evaluation steps"),
    ("for i in range(200000) { sepia }", "100,000 graph nodes"),
    ("for i in range(width * 1000) { sepia }", "100,000 graph nodes"),
    ("let row = range(2000); let all = [for i in row { row }]", "1,000,000 values"),
    ("map(sum([for i in range(200000) { x * i }]))", "100,000 graph nodes"),
    (#"let a = join(range(2000), ""); let b = replace(a, "1", a)"#, "1 MB"),
    (#"let a = join(range(2000), ""); let b = join(range(2000), a)"#, "1 MB"),
    ("for i in range(1000) { exposure(mean(it).r) }", "200 levels"),
    ("repeat(1000, exposure(mean(it).r))", "200 levels"),
    ("let all = [for i in range(11000) { percentile(exposure(mean(it).r), 0.5) }]", "10,000 measurements"),
  ])
  func refusesLoopsListsAndTextPastALimit(text: String, limit: String) { expectRefusal(text, naming: limit) }

  @Test func aLoopThatGetsCheaperIsNotRefusedForItsFirstTurns() {
    #expect(errors("for i in range(20000) { let a = if i < 40 then sum(range(500)) else 0 }") == [])
  }

  @Test func refusesCallsThatDoubleWithoutRunningThem() {
    let filters = chain("def f0 = sepia", "def f@ = f$ | f$", count: 80)
    let sums = chain("def f0(a) = a", "def f@(a) = f$(a) + f$(a)", count: 80)
    #expect(
      #expect(throws: RecipeError.self) { try compile(filters + "f17") }?.description.contains("100,000")
        == true)
    expectRefusal(sums + "blur(f80(1))", naming: "10,000,000 evaluation steps")
    #expect(errors(filters + "if width < 0 and (f80).width > 0 then f80 else repeat(0, f80)") == [])
  }

  @Test func refusesValuesThatDouble() {
    expectRefusal(chain("let a0 = \"text\"", "let a@ = a$ + a$", count: 60), naming: "1 MB")
    expectRefusal(chain("let a0 = \"text\"", #"let a@ = "\(a$)\(a$)""#, count: 60), naming: "1 MB")
    expectRefusal(chain("let a0 = 1", "let a@ = [a$, a$]", count: 20), naming: "1,000,000 values")
    expectRefusal(chain("let a0 = 1", "let a@ = [a$]", count: 300), naming: "200 levels")
  }

  @Test func refusesHugeOutputs() {
    let list = chain("let a0 = 1", "let a@ = [a$, a$]", count: 17)
    expectRefusal(list + #"for i in range(width) { output "o\(i)" = a17 }"#, naming: "outputs hold more")
  }

  @Test func refusesAHugeFormula() {
    let list = chain("let a0 = 1", "let a@ = [a$, a$]", count: 15)
    expectRefusal(list + "map({ let b = a15 * x + y; 1 })", naming: "100,000 graph nodes")
  }

  @Test func refusesDeepCalls() {
    #expect(errors(chain("def f0 = sepia", "def f@ = f$", count: 199) + "f199") == [])
    expectRefusal(chain("def f0 = sepia", "def f@ = f$", count: 200) + "f200", naming: "200 levels")
  }

  @Test(arguments: [("blend(", ")"), ("{ let a = ", "; a }"), ("map((", ").r)"), ("repeat(1, ", ")")])
  func refusesDeepExpressionsBeforeTheStackEnds(opener: String, closer: String) {
    let body = String(repeating: opener, count: 90) + "f$" + String(repeating: closer, count: 90)
    expectRefusal(chain("def f0 = it", "def f@ = " + body, count: 40) + "f40", naming: "levels")
  }

  @Test func takesLongChains() throws {
    try expectSame("blur(1" + String(repeating: "+0", count: 10_000) + ")", "blur(1)")
    try expectSame("it" + String(repeating: "|it", count: 10_000), "")
  }
}
