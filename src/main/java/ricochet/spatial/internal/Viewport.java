package ricochet.spatial.internal;

/**
 * Where the game's screen lies in the window.
 *
 * @param width the screen's, in its own pixels, as is {@code height}
 * @param scale window pixels for each of the screen's
 * @param left the screen's corner in window pixels, as is {@code top}
 */
public record Viewport(int width, int height, double scale, double left, double top) {
  /** Keeps the first window pixel of a screen pixel from falling short of it by rounding. */
  private static final double SLACK = 1e-9;

  /** Returns the screen that is the whole window. */
  public static Viewport filling(int width, int height) {
    return new Viewport(width, height, 1, 0, 0);
  }

  /**
   * Centres a screen in a window, as large as fits. With {@code whole}, the scale and the corner
   * are whole numbers, unless the window is smaller than the screen.
   */
  public static Viewport fitting(
      int width, int height, int windowWidth, int windowHeight, boolean whole) {
    double most =
        Math.min(
            Math.max(1, windowWidth) / (double) width, Math.max(1, windowHeight) / (double) height);
    boolean rounded = whole && most >= 1;
    double scale = rounded ? Math.floor(most) : most;
    double left = (windowWidth - width * scale) / 2;
    double top = (windowHeight - height * scale) / 2;
    return rounded
        ? new Viewport(width, height, scale, Math.floor(left), Math.floor(top))
        : new Viewport(width, height, scale, left, top);
  }

  /** Returns the screen's column under one of the window's. In a bar it is off the screen. */
  public int screenX(int windowX) {
    return (int) Math.floor((windowX - left) / scale + SLACK);
  }

  public int screenY(int windowY) {
    return (int) Math.floor((windowY - top) / scale + SLACK);
  }

  /** Returns the window's first column that shows one of the screen's. */
  public int windowX(int screenX) {
    return (int) Math.ceil(left + (screenX - SLACK / 2) * scale);
  }

  public int windowY(int screenY) {
    return (int) Math.ceil(top + (screenY - SLACK / 2) * scale);
  }
}
