package ricochet.render.internal.timeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PImage;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.geometry.internal.Placed;
import ricochet.render.internal.debug.Captions;
import ricochet.render.internal.history.ColliderRecord;
import ricochet.render.internal.history.ContactRecord;
import ricochet.render.internal.history.StepRecord;
import ricochet.render.internal.raster.Canvas;
import ricochet.render.internal.raster.Colors;
import ricochet.render.internal.raster.ScreenTransform;
import ricochet.spatial.internal.Viewport;

/** The game's screen, fitted beside the inspector. It zooms and pans, and picks what is clicked. */
final class Scene {
  private static final double ZOOM_A_NOTCH = 1.3;
  private static final double LEAST_ZOOM = 0.2;
  private static final double MOST_ZOOM = 100;
  private static final int VEIL = 0x90090B0E;

  // How near a click must be, in window pixels.
  private static final int CONTACT_REACH = 6;
  private static final int COLLIDER_REACH = 3;

  private final Selection selection;
  final ScreenTransform camera = new ScreenTransform();
  private final NarrowPhase narrow = new NarrowPhase();
  private double zoom = 1;

  /** From the middle of the scene to that of the game's screen, in window pixels. */
  private Vec2 pan = Vec2.ZERO;

  private int width;
  private int height;

  /** The last click, and which of the things under it was picked. */
  private Vec2 clicked = Vec2.ZERO;

  private @Nullable Object picked;
  private @Nullable Object followed;

  Scene(Selection selection) {
    this.selection = selection;
  }

  boolean holds(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height;
  }

  void fit() {
    zoom = 1;
    pan = Vec2.ZERO;
  }

  void pan(int dx, int dy) {
    pan = pan.plus(Vec2.of(dx, dy));
  }

  /** Zooms out by so many notches of the wheel, about a point of the window. */
  void zoom(int notches, int x, int y) {
    double wanted = zoom * StrictMath.pow(ZOOM_A_NOTCH, -notches);
    double by = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, wanted)) / zoom;
    Vec2 pivot = Vec2.of(x - width / 2.0, y - height / 2.0);
    pan = pivot.plus(pan.minus(pivot).times(by));
    zoom *= by;
  }

  /**
   * Draws a step in the window's top left corner, and leaves the canvas's camera looking at it.
   *
   * @param screen where the game's screen lies in the window, and so in the picture
   * @param picture the window as the game drew it, if this step is the present
   */
  void draw(
      Canvas canvas, StepRecord step, Viewport screen, @Nullable PImage picture, int w, int h) {
    width = w;
    height = h;
    double scale = zoom * Math.min((double) w / screen.width(), (double) h / screen.height());
    double across = screen.width() * scale;
    double down = screen.height() * scale;
    camera.setCamera(step.camera, fitted(screen, scale));
    follow(step);
    Viewport fitted = fitted(screen, scale);
    double left = fitted.left();
    double top = fitted.top();
    Theme.box(canvas, Theme.BACKDROP, 0, 0, w, h);
    if (picture == null) {
      Theme.box(canvas, Theme.SCENE, left, top, across, down);
    } else {
      double density = (double) picture.width / canvas.g.width;
      canvas.g.image(
          picture,
          (float) left,
          (float) top,
          (float) across,
          (float) down,
          (int) (screen.left() * density),
          (int) (screen.top() * density),
          (int) ((screen.left() + screen.width() * screen.scale()) * density),
          (int) ((screen.top() + screen.height() * screen.scale()) * density));
      Theme.box(canvas, VEIL, 0, 0, w, h);
    }
    canvas.pen.ink(Colors.NONE, Theme.RAISED, 1);
    canvas.pen.rect(left, top, across, down);
    camera.setCamera(step.camera, fitted);
    canvas.camera.setCamera(step.camera, fitted);
    new StepView(canvas, selection, step).draw();
  }

  private Viewport fitted(Viewport screen, double scale) {
    double left = (width - screen.width() * scale) / 2 + pan.exactX();
    double top = (height - screen.height() * scale) / 2 + pan.exactY();
    return new Viewport(screen.width(), screen.height(), scale, left, top);
  }

  /** Pans to the selection if it, or the step, has changed and left it out of sight. */
  private void follow(StepRecord step) {
    List<ColliderRecord> selected = selection.colliders;
    ColliderRecord collider =
        selected.isEmpty() ? null : step.find(selected.get(selected.size() - 1));
    Object subject = selection.contact != null ? selection.contact : collider;
    if (subject == null || subject.equals(followed)) {
      followed = subject;
      return;
    }
    followed = subject;
    Vec2 at = camera.under(width / 2.0, height / 2.0);
    if (selection.contact != null) {
      at = StepView.point(selection.contact);
    } else if (collider != null) {
      Placed box = collider.placed();
      at =
          Vec2.of(
              Math.max(box.minX(), Math.min(box.maxX(), at.exactX())),
              Math.max(box.minY(), Math.min(box.maxY(), at.exactY())));
    }
    double x = camera.screenX(at.exactX(), at.exactY());
    double y = camera.screenY(at.exactX(), at.exactY());
    if (!holds((int) x, (int) y)) {
      pan = pan.plus(Vec2.of(width / 2.0 - x, height / 2.0 - y));
    }
  }

  /** Names what is under the pointer. */
  void caption(Canvas canvas, StepRecord step, int x, int y) {
    List<String> names = new ArrayList<>();
    for (Object found : under(step, x, y)) {
      if (found instanceof ContactRecord met) {
        names.add(Inspector.kind(met) + " of " + met.a.name() + " and " + met.b.name());
      } else if (found instanceof ColliderRecord collider) {
        names.add(collider.name());
      }
    }
    Captions.names(canvas, names, x, y);
  }

  /** Selects what is under a click. Another click there takes the next of several. */
  void click(StepRecord step, int x, int y) {
    List<Object> found = under(step, x, y);
    boolean again = found.size() > 1 && clicked.minus(Vec2.of(x, y)).length() <= COLLIDER_REACH;
    int index = again && picked != null ? found.indexOf(picked) : -1;
    if (index >= 0 && picked instanceof ColliderRecord last && selection.has(last)) {
      selection.toggle(last);
    }
    clicked = Vec2.of(x, y);
    picked = found.isEmpty() ? null : found.get((index + 1) % found.size());
    followed = picked;
    if (picked instanceof ContactRecord met) {
      selection.select(met);
    } else if (picked instanceof ColliderRecord collider) {
      selection.toggle(collider);
    } else {
      selection.clear();
    }
  }

  /** Returns the contacts near a point of the window, then the colliders, smallest first. */
  private List<Object> under(StepRecord step, int x, int y) {
    Vec2 at = camera.under(x, y);
    List<Object> found = new ArrayList<>();
    step.contacts.stream()
        .filter(selection::shows)
        .filter(met -> StepView.point(met).minus(at).length() * camera.scaleX <= CONTACT_REACH)
        .forEach(found::add);
    Placed probe = new Placed();
    probe.setCircle(at.exactX(), at.exactY(), COLLIDER_REACH / camera.scaleX);
    probe.seesOneWayAsSolid(true);
    Stream.concat(step.colliders.stream(), step.gone.stream())
        .filter(selection::shows)
        .filter(c -> PastExplainer.images(c).stream().anyMatch(p -> narrow.intersects(probe, p)))
        .sorted(Comparator.comparingDouble(StepView::area))
        .forEach(found::add);
    return found;
  }
}
