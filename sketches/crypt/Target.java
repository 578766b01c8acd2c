package crypt;

import ricochet.geometry.Vec2;

/** Whatever answers to the sword. */
interface Target {
  /** Takes a blow that travels in a direction of length 1. */
  void struck(Vec2 direction);
}
