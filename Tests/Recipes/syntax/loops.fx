for i in 0..<5 { blur(i) }
for i in 0...5 { blur(i) }
for i in 1..n { blur(i) }
for (let i = 0; i < 5; i++) { blur(i) }
for (const w of widths) { resize(w) }
for (w in widths) { resize(w) }
for w of widths { resize(w) }
for i, w in widths { resize(w) }
for w in widths:
  output small = resize(w)
  blur(w)
for w in widths if w < width { resize(w) }
for w in widths resize(w)
while width > 100 { resize(50%) }
let doubled = [w * 2 for w in widths]
let mixed = [for w in widths { w }, 3]
let none = [for w in widths { let v = w }]
let total = for w in widths { w }
let few = widths[1:3]
let numbers = 0..<5
param amount = 1 in 0..<2
for w in widths { param size = w }
let side = { for w in widths { output small = resize(w) }; 1 }
for w in widths { blur(w) } | noir
for w in widths {
  output "w\(w)" = resize(w)
param last = 1
