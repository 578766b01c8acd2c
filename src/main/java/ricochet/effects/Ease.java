package ricochet.effects;

import ricochet.internal.util.Check;
import ricochet.internal.util.Trig;

/**
 * How a {@link Tween} gets from its start to its end. An {@code IN} curve starts slowly, an {@code
 * OUT} curve ends slowly, and an {@code IN_OUT} curve does both.
 */
public enum Ease {
  /** Keeps one speed. */
  LINEAR,
  /** Speeds up gently. */
  QUAD_IN,
  /** Slows down gently. */
  QUAD_OUT,
  /** Speeds up and slows down gently. */
  QUAD_IN_OUT,
  /** Speeds up firmly. */
  CUBIC_IN,
  /** Slows down firmly. */
  CUBIC_OUT,
  /** Speeds up and slows down firmly. */
  CUBIC_IN_OUT,
  /** Speeds up very gently. */
  SINE_IN,
  /** Slows down very gently. */
  SINE_OUT,
  /** Speeds up and slows down very gently. */
  SINE_IN_OUT,
  /** Speeds up sharply. */
  EXPO_IN,
  /** Slows down sharply. */
  EXPO_OUT,
  /** Speeds up and slows down sharply. */
  EXPO_IN_OUT,
  /** Draws back before it sets off. */
  BACK_IN,
  /** Overshoots and settles. */
  BACK_OUT,
  /** Draws back, and overshoots. */
  BACK_IN_OUT,
  /** Winds up like a spring. */
  ELASTIC_IN,
  /** Springs past the end and wobbles. */
  ELASTIC_OUT,
  /** Winds up, and wobbles at the end. */
  ELASTIC_IN_OUT,
  /** Bounces ever higher off the start. */
  BOUNCE_IN,
  /** Lands on the end like a dropped ball. */
  BOUNCE_OUT,
  /** Bounces at both ends. */
  BOUNCE_IN_OUT;

  /** Makes a back curve overshoot by a tenth. */
  private static final double OVERSHOOT = 1.70158;

  /**
   * Returns the share of the way that is covered after a share of the time. It is exactly 0 up to 0
   * and 1 from 1 on; in between, a back or elastic curve leaves that range.
   */
  public float at(double time) {
    return (float) exactlyAt(Check.finite(time, "The share of the time"));
  }

  double exactlyAt(double t) {
    if (t <= 0 || t >= 1) {
      return t <= 0 ? 0 : 1;
    }
    if (name().endsWith("_IN_OUT")) {
      return t < 0.5 ? in(2 * t) / 2 : 1 - in(2 - 2 * t) / 2;
    }
    return name().endsWith("_OUT") ? 1 - in(1 - t) : in(t);
  }

  /** The {@code IN} curve of its family, from which the other two are mirrored. */
  private double in(double t) {
    return switch (this) {
      case LINEAR -> t;
      case QUAD_IN, QUAD_OUT, QUAD_IN_OUT -> t * t;
      case CUBIC_IN, CUBIC_OUT, CUBIC_IN_OUT -> t * t * t;
      case SINE_IN, SINE_OUT, SINE_IN_OUT -> 1 - Trig.cos(t * Math.PI / 2);
      case EXPO_IN, EXPO_OUT, EXPO_IN_OUT -> doubling(t);
      case BACK_IN, BACK_OUT, BACK_IN_OUT -> t * t * ((OVERSHOOT + 1) * t - OVERSHOOT);
      case ELASTIC_IN, ELASTIC_OUT, ELASTIC_IN_OUT ->
          doubling(t) * Trig.cos((1 - t) * 2 * Math.PI / 0.3);
      case BOUNCE_IN, BOUNCE_OUT, BOUNCE_IN_OUT -> bounce(t);
    };
  }

  /** Doubles ten times on its way, and is lowered so that it starts at exactly 0. */
  private static double doubling(double t) {
    return (StrictMath.pow(2, 10 * t) - 1) / 1023;
  }

  /** Arcs under one gravity, each twice as long as the last. The fourth ends at its top. */
  private static double bounce(double t) {
    double elevenths = t * 11;
    double half = elevenths < 1 ? 0.5 : elevenths < 3 ? 1 : elevenths < 7 ? 2 : 4;
    double fromTop = elevenths - (3 * half - 1);
    return (half * half - fromTop * fromTop) / 16;
  }
}
