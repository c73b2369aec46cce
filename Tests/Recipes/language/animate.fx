animate with frames = "many", fps = 12, fps = 24
animate with duration = 2, lop = 1, loop = true
animate frames = 3
blur(progres)
animate(3)
for i in [1] { animate with fps = 1 }
