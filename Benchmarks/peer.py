"""Does one job with libvips or OpenCV, and prints its seconds without Python's start-up or the imports.

usage: peer.py vips|opencv JOB IN OUT
"""
import sys
import time
from pathlib import Path

SEPIA = [[0.393, 0.769, 0.189], [0.349, 0.686, 0.168], [0.272, 0.534, 0.131]]
TINT = [[0.8 * weight + 0.2 * (i == j) for j, weight in enumerate(row)] for i, row in enumerate(SEPIA)]
SHARPEN = [[-1, -1, -1], [-1, 16, -1], [-1, -1, -1]]
QUALITY = 85


def vips(job: str, source: str, target: str):
    import pyvips

    pyvips.cache_set_max(0)

    def run() -> None:
        if job == "thumbnail":
            image = pyvips.Image.thumbnail(source, 1000, height=100000).sharpen(sigma=1)
        elif job == "halve":
            half = (pyvips.Image.new_from_file(source).width + 1) // 2
            image = pyvips.Image.thumbnail(f"{source}[n=-1]", half, height=100000)
        else:
            image = pyvips.Image.new_from_file(source, access="sequential")
        if job == "vintage":
            offset = pyvips.Image.xyz(image.width, image.height) - [image.width / 2, image.height / 2]
            square = offset * offset
            gain = (square[0] + square[1]) * (-8 / 3 / (image.width**2 + image.height**2)) + 1
            image = (image.recomb(TINT) * gain).cast("uchar")
        elif job.startswith("blur"):
            image = image.gaussblur(int(job[4:]), min_ampl=0.01)
        elif job == "classic":
            image = image.crop(100, 100, image.width - 200, image.height - 200).resize(0.9, kernel="linear")
            image = image.conv(pyvips.Image.new_from_array(SHARPEN, scale=8), precision="integer")
        image.write_to_file(target, **({"Q": QUALITY} if target.endswith(".jpg") else {}))

    return run


def opencv(job: str, source: str, target: str):
    import cv2
    import numpy as np

    def run() -> None:
        image = cv2.imread(source)
        height, width = image.shape[:2]
        if job == "vintage":
            y, x = (np.arange(n, dtype=np.float32) - n / 2 for n in (height, width))
            gain = 1 - (y[:, None] ** 2 + x**2) * np.float32(8 / 3 / (width**2 + height**2))
            tinted = cv2.transform(image, np.array(TINT)[::-1, ::-1])
            image = cv2.multiply(tinted, cv2.merge([gain] * 3), dtype=cv2.CV_8U)
        elif job.startswith("blur"):
            image = cv2.GaussianBlur(image, (0, 0), int(job[4:]))
        elif job == "thumbnail":
            image = cv2.resize(image, (1000, round(height * 1000 / width)), interpolation=cv2.INTER_AREA)
            image = cv2.addWeighted(image, 1.5, cv2.GaussianBlur(image, (0, 0), 1), -0.5, 0)
        elif job == "classic":
            image = cv2.resize(image[100:-100, 100:-100], None, fx=0.9, fy=0.9)
            image = cv2.filter2D(image, -1, np.array(SHARPEN) / 8)
        options = {".jpg": [cv2.IMWRITE_JPEG_QUALITY, QUALITY], ".tif": [cv2.IMWRITE_TIFF_COMPRESSION, 1]}
        cv2.imwrite(target, image, options.get(Path(target).suffix, []))

    return run


if __name__ == "__main__":
    work = {"vips": vips, "opencv": opencv}[sys.argv[1]](*sys.argv[2:])
    start = time.perf_counter()
    work()
    print(time.perf_counter() - start)
