package pong;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.actor.RunningLevel;
import ricochet.actor.SpawnPoint;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.render.CustomDrawable;

/** The table that both levels are played on. */
final class Table extends Actor {
  static final Bounds AREA = Bounds.of(30, 100, 900, 450);

  private Table() {
    attach(new CustomDrawable(Table::paintTop).layer(-10));
    // One collider along each cushion.
    Shape cushion = Shape.rect(Pong.WIDTH * 2, 40);
    attach(new ColliderComponent(cushion, "pong-wall").offset(AREA.center().x(), AREA.top() - 20));
    attach(
        new ColliderComponent(cushion, "pong-wall").offset(AREA.center().x(), AREA.bottom() + 20));
  }

  /** Places the table, and a goal and a spawn point at each end. */
  static void build(RunningLevel level) {
    level.spawn(new Table());
    for (Side side : Side.values()) {
      level.spawn(new Goal(side), side.x(AREA.width() / 2 + Goal.DEPTH / 2), AREA.center().y());
      level.spawn(new SpawnPoint(), side.x(400), AREA.center().y());
    }
  }

  private static void paintTop(PGraphics g) {
    float width = AREA.width();
    float height = AREA.height();
    g.translate(AREA.left(), AREA.top());
    g.noStroke();
    for (int i = 0; i < 12; i++) {
      g.fill(i % 2 == 0 ? Look.TABLE : Look.STRIPE);
      g.rect(i * width / 12, 0, width / 12, height);
    }
    g.fill(Look.SHADOW);
    g.rect(0, 0, width, 7);
    g.rect(width / 2 + 3, 0, 8, height);
    g.fill(Look.CHALK, 60);
    g.rect(0, height / 2 - 1, width, 2);
    g.fill(Look.CHALK);
    g.rect(-6, -8, width + 12, 8, 4);
    g.rect(-6, height, width + 12, 8, 4);
    for (int y = 5; y < height; y += 18) {
      g.rect(width / 2 - 2, y, 4, 10);
    }
  }
}
