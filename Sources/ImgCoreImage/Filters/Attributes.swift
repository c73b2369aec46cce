/// The key in ``CIFilter/attributes`` for a filter's name.
public let kCIAttributeFilterName: String = "CIAttributeFilterName"
/// The key in ``CIFilter/attributes`` for the words of a filter's name.
public let kCIAttributeFilterDisplayName: String = "CIAttributeFilterDisplayName"
/// The key in ``CIFilter/attributes`` for a filter's categories.
public let kCIAttributeFilterCategories: String = "CIAttributeFilterCategories"
/// The key in ``CIFilter/attributes`` for what an input does.
public let kCIAttributeDescription: String = "CIAttributeDescription"
/// The key in ``CIFilter/attributes`` for the name of an input's class.
public let kCIAttributeClass: String = "CIAttributeClass"
/// The key in ``CIFilter/attributes`` for what kind of value an input is.
public let kCIAttributeType: String = "CIAttributeType"
/// The key in ``CIFilter/attributes`` for an input's least value.
public let kCIAttributeMin: String = "CIAttributeMin"
/// The key in ``CIFilter/attributes`` for an input's greatest value.
public let kCIAttributeMax: String = "CIAttributeMax"
/// The key in ``CIFilter/attributes`` for the least value worth offering.
public let kCIAttributeSliderMin: String = "CIAttributeSliderMin"
/// The key in ``CIFilter/attributes`` for the greatest value worth offering.
public let kCIAttributeSliderMax: String = "CIAttributeSliderMax"
/// The key in ``CIFilter/attributes`` for an input's default.
public let kCIAttributeDefault: String = "CIAttributeDefault"
/// The key in ``CIFilter/attributes`` for the value that Core Image calls neutral.
public let kCIAttributeIdentity: String = "CIAttributeIdentity"
/// The key in ``CIFilter/attributes`` for an input's name.
public let kCIAttributeName: String = "CIAttributeName"
/// The key in ``CIFilter/attributes`` for the words of an input's key.
public let kCIAttributeDisplayName: String = "CIAttributeDisplayName"

/// The ``kCIAttributeType`` "time".
public let kCIAttributeTypeTime: String = "CIAttributeTypeTime"
/// The ``kCIAttributeType`` "scalar".
public let kCIAttributeTypeScalar: String = "CIAttributeTypeScalar"
/// The ``kCIAttributeType`` "distance".
public let kCIAttributeTypeDistance: String = "CIAttributeTypeDistance"
/// The ``kCIAttributeType`` "angle".
public let kCIAttributeTypeAngle: String = "CIAttributeTypeAngle"
/// The ``kCIAttributeType`` "boolean".
public let kCIAttributeTypeBoolean: String = "CIAttributeTypeBoolean"
/// The ``kCIAttributeType`` "integer".
public let kCIAttributeTypeInteger: String = "CIAttributeTypeInteger"
/// The ``kCIAttributeType`` "count".
public let kCIAttributeTypeCount: String = "CIAttributeTypeCount"
/// The ``kCIAttributeType`` "position".
public let kCIAttributeTypePosition: String = "CIAttributeTypePosition"
/// The ``kCIAttributeType`` "offset".
public let kCIAttributeTypeOffset: String = "CIAttributeTypeOffset"
/// The ``kCIAttributeType`` "position 3".
public let kCIAttributeTypePosition3: String = "CIAttributeTypePosition3"
/// The ``kCIAttributeType`` "rectangle".
public let kCIAttributeTypeRectangle: String = "CIAttributeTypeRectangle"
/// The ``kCIAttributeType`` "opaque colour".
public let kCIAttributeTypeOpaqueColor: String = "CIAttributeTypeOpaqueColor"
/// The ``kCIAttributeType`` "colour".
public let kCIAttributeTypeColor: String = "CIAttributeTypeColor"
/// The ``kCIAttributeType`` "gradient".
public let kCIAttributeTypeGradient: String = "CIAttributeTypeGradient"
/// The ``kCIAttributeType`` "image".
public let kCIAttributeTypeImage: String = "CIAttributeTypeImage"
/// The ``kCIAttributeType`` "transform".
public let kCIAttributeTypeTransform: String = "CIAttributeTypeTransform"
