//! The weights of `model::terms`, in hundredths. examples/fit_chances.rs writes this file.

use super::model::TERMS;

pub const TWO: [i64; TERMS] = [
    6041, -2240, -1139, -2533, -2380, -2380, 300, -654, -1444, -1180, -3015, 420, -284, 0, 0, 0, 0,
    0,
];

pub const MORE: [i64; TERMS] = [
    2180, -506, -402, -376, -847, -847, 143, 59, -1234, -478, -2072, 289, 2670, -154, -377, -631,
    189, 676,
];

pub const TWO_CHILDREN: [i64; TERMS] = [
    3229, -1401, -1937, -701, -1075, -1075, 239, -891, 757, 762, -2385, 391, -1671, 0, 0, 0, 0, 0,
];

pub const MORE_CHILDREN: [i64; TERMS] = [
    2835, -700, -1031, -611, -1051, -1051, 190, -631, -639, 358, -2991, 284, 241, -156, 331, -869,
    212, -323,
];
