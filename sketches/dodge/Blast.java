package dodge;

import ricochet.geometry.Vec2;

/** The event of something blowing up. A size of 1 is a spark, and above 4 the ground shakes. */
record Blast(Vec2 at, int size) {}
