sepia(0.8)
  | vignete(1.2)
blur(radios: 3)
