package ricochet.ui;

import ricochet.geometry.Vec2;

/**
 * Where a menu's parts are, in screen pixels from its middle. No font is measured, since fonts
 * differ between machines and a recorded click must meet the same row on all.
 *
 * @param unit the size of the text
 */
record MenuLayout(double unit, double width, boolean titled, int rows) {
  double rowHeight() {
    return 2 * unit;
  }

  double height() {
    return titleHeight() + rows * rowHeight() + 2 * margin();
  }

  double margin() {
    return 0.75 * unit;
  }

  double titleY() {
    return -height() / 2 + margin() + 0.45 * titleHeight();
  }

  double rowY(int row) {
    return -height() / 2 + margin() + titleHeight() + (row + 0.5) * rowHeight();
  }

  /** Returns how far a row's label and control reach to each side. */
  double reach() {
    return width / 2 - 2 * margin();
  }

  double trackLength() {
    return 0.8 * reach();
  }

  /** Returns where on a slider's track an x lies: 0 at its left end and 1 at its right. */
  double along(double x) {
    return 1 - (reach() - x) / trackLength();
  }

  /** Returns the row at a point, or -1. */
  int rowAt(Vec2 point) {
    double row = Math.floor((point.exactY() - rowY(0)) / rowHeight() + 0.5);
    return Math.abs(point.exactX()) <= width / 2 && row >= 0 && row < rows ? (int) row : -1;
  }

  private double titleHeight() {
    return titled ? 3 * unit : 0;
  }
}
