package ricochet.render.internal.timeline;

import static ricochet.render.internal.timeline.Theme.LINE;
import static ricochet.render.internal.timeline.Theme.MARGIN;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import ricochet.collision.Hit;
import ricochet.collision.OverlapEnd;
import ricochet.render.internal.history.ContactRecord;
import ricochet.render.internal.history.StepRecord;
import ricochet.render.internal.raster.Canvas;
import ricochet.render.internal.raster.Colors;

/** The strip along the bottom: the step and the channels, the track of marks, and the keys. */
final class TimelineBar {
  private static final int TRACK = 30;
  private static final int CHIP_ROW = LINE + 4;
  private static final int GAP = 6;
  private static final int STEP_LABEL = 150;
  private static final int WIDEST_STEP = 12;
  private static final int MOST_CHANNELS = 24;

  private final Selection selection;
  private final Buttons buttons;

  /** Every channel seen since the debugger opened, so that the chips keep their places. */
  final Set<String> channels = new TreeSet<>();

  private int trackTop;
  private double trackLeft;
  private double stepWidth = 1;

  TimelineBar(Selection selection, Buttons buttons) {
    this.selection = selection;
    this.buttons = buttons;
  }

  int height(Canvas canvas, Map<String, String> hints) {
    return chips(canvas, -1) + TRACK + hints(canvas, hints, -1) + 4 * GAP;
  }

  void draw(Canvas canvas, int top, Map<String, String> hints, double stepsPerSecond) {
    Theme.box(canvas, Theme.PANEL, 0, top, canvas.g.width, canvas.g.height - top);
    Theme.box(canvas, Theme.RAISED, 0, top, canvas.g.width, 1);
    List<StepRecord> steps = selection.history.steps();
    long back = steps.get(steps.size() - 1).number - selection.step;
    float end = Theme.text(canvas, "Step " + selection.step, Theme.TEXT, MARGIN, top + GAP + 2);
    String ago =
        back == 0 ? "now" : String.format(Locale.ROOT, "%.2f s ago", back / stepsPerSecond);
    Theme.text(canvas, ago, Theme.LABEL, end + 8, top + GAP + 2);
    trackTop = top + chips(canvas, top + GAP) + 2 * GAP;
    track(canvas, steps, stepsPerSecond);
    hints(canvas, hints, trackTop + TRACK + GAP);
  }

  boolean isOnTrack(int y) {
    return y >= trackTop - GAP && y < trackTop + TRACK + GAP;
  }

  /** Goes to the step at an x. With {@code snap}, a mark within 3 px has its contact selected. */
  void scrub(int x, boolean snap) {
    List<StepRecord> steps = selection.history.steps();
    double index = (x - trackLeft) / stepWidth;
    selection.goTo(steps.get(0).number + (long) Math.floor(index));
    double nearest = Math.max(3 / stepWidth, 0.5);
    for (int i = 0; snap && i < steps.size(); i++) {
      for (ContactRecord contact : steps.get(i).contacts) {
        if (Math.abs(i + 0.5 - index) < nearest
            && !contact.repeats
            && selection.concerns(contact)) {
          nearest = Math.abs(i + 0.5 - index);
          selection.select(contact);
        }
      }
    }
  }

  private void track(Canvas canvas, List<StepRecord> steps, double stepsPerSecond) {
    int width = Math.max(1, canvas.g.width - 2 * MARGIN);
    stepWidth = Math.min(WIDEST_STEP, (double) width / steps.size());
    trackLeft = MARGIN + width - stepWidth * steps.size();
    Theme.box(canvas, Theme.BACKDROP, MARGIN, trackTop, width, TRACK);
    Theme.box(
        canvas,
        Theme.RAISED,
        Math.floor(trackLeft),
        trackTop + TRACK - 1,
        stepWidth * steps.size(),
        1);
    for (double i = steps.size() - 1; i >= 0; i -= stepsPerSecond) {
      Theme.box(canvas, Theme.RAISED, middle((int) i), trackTop, 1, TRACK);
    }
    for (int i = 0; i < steps.size(); i++) {
      marks(canvas, steps.get(i), middle(i));
    }
    double x = middle((int) (selection.step - steps.get(0).number));
    Theme.box(canvas, 0x50FFFFFF, x - 2, trackTop, 6, TRACK);
    canvas.pen.ink(Colors.WHITE, Colors.NONE, 0);
    canvas.pen.outline(
        new double[] {x - 4, trackTop - 5, x + 6, trackTop - 5, x + 1, trackTop + 3}, 0);
    Theme.box(canvas, Colors.WHITE, x - 2, trackTop + TRACK, 6, 2);
  }

  private double middle(int index) {
    return Math.floor(trackLeft + (index + 0.5) * stepWidth) - 1;
  }

  /** Overlaps are above and hits below; a hit that repeats is low, and an overlap's end short. */
  private void marks(Canvas canvas, StepRecord step, double x) {
    int drawn = 0;
    for (ContactRecord contact : step.contacts) {
      int sort =
          contact.event instanceof Hit
              ? (contact.repeats ? 0 : 1)
              : (contact.event instanceof OverlapEnd ? 2 : 3);
      if ((drawn >> sort & 1) == 0 && selection.concerns(contact)) {
        drawn |= 1 << sort;
        int height = sort % 2 == 0 ? 4 : 12;
        int top = sort < 2 ? TRACK - 1 - height : 15 - height;
        Theme.box(canvas, Theme.color(contact), x, trackTop + top, 2, height);
      }
    }
    if (selection.colliders.isEmpty()
        ? !step.overwritten.isEmpty()
        : selection.colliders.stream().anyMatch(c -> step.overwritten.contains(c.entity()))) {
      Theme.box(canvas, Theme.WARNING, x - 1, trackTop, 4, 3);
    }
  }

  /** Draws the channels from {@code top}, unless that is negative, and returns their height. */
  private int chips(Canvas canvas, int top) {
    float x = MARGIN + STEP_LABEL;
    int y = 0;
    for (String channel : channels.stream().limit(MOST_CHANNELS).toList()) {
      float width = (int) canvas.g.textWidth(channel) + 12;
      if (x + width > canvas.g.width - MARGIN) {
        x = MARGIN;
        y += CHIP_ROW;
      }
      if (top >= 0) {
        boolean hidden = selection.hiddenChannels.contains(channel);
        boolean pointed =
            buttons.add(x, top + y, width, CHIP_ROW, () -> selection.toggleChannel(channel));
        canvas.pen.ink(hidden ? Theme.PANEL : Theme.RAISED, pointed ? Theme.LINK : Theme.RAISED, 1);
        canvas.pen.rect(x + 0.5, top + y + 1.5, width - 1, CHIP_ROW - 3);
        Theme.text(canvas, channel, hidden ? Theme.FAINT : Theme.TEXT, x + 6, top + y + 2);
        if (hidden) {
          Theme.box(canvas, Theme.LABEL, x + 4, top + y + 10, width - 8, 1);
        }
      }
      x += width + 4;
    }
    return y + CHIP_ROW;
  }

  /** Does the same for the keys. */
  private static int hints(Canvas canvas, Map<String, String> hints, int top) {
    float x = MARGIN;
    int y = 0;
    for (Map.Entry<String, String> hint : hints.entrySet()) {
      float width = canvas.g.textWidth(hint.getKey()) + 4 + canvas.g.textWidth(hint.getValue());
      if (x > MARGIN && x + width > canvas.g.width - MARGIN) {
        x = MARGIN;
        y += LINE;
      }
      if (top >= 0) {
        float end = Theme.text(canvas, hint.getKey(), Theme.TEXT, x, top + y);
        Theme.text(canvas, hint.getValue(), Theme.LABEL, end + 4, top + y);
      }
      x += width + 14;
    }
    return y + LINE;
  }
}
