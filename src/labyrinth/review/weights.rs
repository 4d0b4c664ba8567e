//! The weights of `model::terms`, in hundredths. examples/fit_chances.rs writes this file.

use super::model::TERMS;

pub const TWO: [i64; TERMS] = [
    2774, -1603, 55, -96, -1330, -1330, 33, -1168, 664, -1171, -1363, 100, -1137, 0, 0, 0, 0, 0,
];

pub const MORE: [i64; TERMS] = [
    2588, -2027, -374, 382, -1299, -1299, -177, -863, 214, -6, -2471, -197, -276, -384, -88, -1096,
    -21, 1182,
];

pub const TWO_CHILDREN: [i64; TERMS] = [
    2336, -305, -1463, -756, -581, -581, 208, -1373, -258, 1029, -1453, 817, -1521, 0, 0, 0, 0, 0,
];

pub const MORE_CHILDREN: [i64; TERMS] = [
    6662, -1151, -761, -1459, -1893, -1893, 1108, -135, -531, -874, -2056, 1105, 307, -387, 100,
    -833, 1752, -489,
];
