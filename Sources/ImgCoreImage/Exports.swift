// Code that was written for Core Image gets Foundation from that one import.
@_exported import Foundation
