text(f"{name} is {ratio:.2f}")
text(`Hello ${name}`)
resize(${side})
text("a \(b")
text("a \() b")
text("a \(1 +) b")
text("a \(b c) d")
text("a \{b}")
text("a \(b)
text "a \(b)"
output a = it with format: webp
output b = it with quality 70
output c = it with
output "d" it
test "in.png" gives thumb
test "in.png" gives thumb = 
