let  a=1 ;sepia( a )|blur(r:2,)   # kept



noir
|flip
convolve([[1,2,1],
[2,4,2],[1,2,1]])
