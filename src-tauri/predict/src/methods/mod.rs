//! The methods of the two papers that Tagloom rests on.
