/// The numbers of the metadata fields that imgdsl knows.
enum Tag {
  static let photometric = 262
  static let make = 271
  static let model = 272
  static let orientation = 274
  static let xResolution = 282
  static let yResolution = 283
  static let resolutionUnit = 296
  static let artist = 315
  static let subdirectories = 330
  static let extraSamples = 338
  static let chromaPositioning = 531
  static let xmp = 700
  static let copyright = 33432
  static let exif = 34665
  static let iccProfile = 34675
  static let gps = 34853
  static let exifVersion = 36864
  static let captureTime = 36867
  static let captureTimeOffset = 36881
  static let components = 37121
  static let makerNote = 37500
  static let userComment = 37510
  static let captureSubsecond = 37521
  static let flashpixVersion = 40960
  static let colorSpace = 40961
  static let pixelWidth = 40962
  static let pixelHeight = 40963
  static let interoperability = 40965
  static let sensorPattern = 41730
  static let dngVersion = 50706

  /// The fields of a main directory that describe the picture, and not how it is stored.
  static let descriptive: Set<Int> = [
    11, 269, 270, make, model, 285, 305, 306, artist, 316, copyright,
    // Windows' ratings, title, comment, author, keywords and subject.
    18246, 18249, 40091, 40092, 40093, 40094, 40095,
  ]

  static let captureTimes: Set<Int> = [captureTime, captureTimeOffset, captureSubsecond]

  /// The fields of the EXIF directory for the lens and the exposure. None names a person, a place or one device.
  static let camera: Set<Int> = [
    33434, 33437, 34850,  // Exposure time, f-number and program.
    34855, 34864, 34865, 34866, 34867, 41493,  // Sensitivity.
    37377, 37378, 37379, 37380, 37381,  // Shutter, aperture, brightness, bias and widest aperture.
    37383, 37384, 37385, 41986, 41987, 41990,  // Metering, light, flash, mode, white balance and scene.
    37386, 41988, 41989,  // Focal length, digital zoom and the focal length for 35 mm.
    42034, 42035, 42036,  // The lens's range, make and model.
  ]

  /// The fields of the EXIF directory that are true only of the input's own pixels or bytes.
  static let stale: Set<Int> = [
    components, 37122, colorSpace, 42240, pixelWidth, pixelHeight,  // With the bits per pixel and the gamma.
    37396, 41492,  // Where the subject is.
    59932, 59933,  // Windows' padding, and how far it moved the maker note.
  ]
}
