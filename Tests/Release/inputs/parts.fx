let amount = 0.4
def aged(by = amount) = sepia(by) | vignette(by)
