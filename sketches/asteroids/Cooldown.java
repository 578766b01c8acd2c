package asteroids;

import static processing.core.PApplet.max;

/** The wait between two shots of a weapon. */
final class Cooldown {
  private final float seconds;
  private float left;

  Cooldown(float seconds) {
    this.seconds = seconds;
  }

  /** Call once a step. Says whether the weapon fires: its trigger is held and it is charged. */
  boolean fires(boolean trigger, float dt) {
    left = max(0, left - dt);
    if (!trigger || left > 0) {
      return false;
    }
    left = seconds;
    return true;
  }

  /** Returns 0 just after a shot, rising to 1 when it can fire again. */
  float charge() {
    return 1 - left / seconds;
  }
}
