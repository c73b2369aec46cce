/// One pass over the frames of an animation.
protocol FramePlayer: AnyObject {
  /// A frame as it is shown, in the raster of its file's header. Each call asks for a later one than the last, and
  /// nobody changes the pixels afterwards.
  func frame(at index: Int) throws -> ByteBuffer
}
