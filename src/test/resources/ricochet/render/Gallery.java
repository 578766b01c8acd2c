import processing.core.PApplet;
import processing.core.PGraphics;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Collisions;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.ecs.Component;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.CustomDrawable;
import ricochet.render.ShapeComponent;
import ricochet.render.SpriteComponent;
import ricochet.render.TextComponent;
import ricochet.render.TileDrawable;

/** One of each drawable, around the world's origin. It saves a picture of each state. */
public class Gallery extends PApplet {
  Game game;
  int lastWidth;
  int framesAtSize;
  boolean panel;

  public void settings() {
    size(480, 320, $RENDERER);
    pixelDensity = $DENSITY; // The method refuses 2 on a display that is not dense.
  }

  public void setup() {
    frameRate(10);
    windowResizable(true);
    game = new Game(this);
    game.camera().teleport(0, 0).zoomTo(2);
    game.watch("size", () -> width + " by " + height);
    put(-90, -50, new ShapeComponent(Shape.circle(12)).fill(255, 0, 0).stroke(255),
        new ColliderComponent(Shape.circle(12), "ball").blocks("wall"));
    put(-70, -50, new ShapeComponent(Shape.capsule(20, 40)).fill(0, 255, 0),
        new ColliderComponent(Shape.capsule(20, 40), "wall"));
    Shape notched = Shape.polygon(-15, -15, 0, 5, 15, -15, 15, 15, -15, 15);
    put(-35, -50, new ShapeComponent(notched).fill(0, 0, 255).stroke(200),
        new ColliderComponent(notched, "coin").overlaps("ball"));
    put(-90, 0, new SpriteComponent("sheet.png").size(24, 24).setPixelArt(true));
    put(-60, 0, new SpriteComponent("sheet.png").size(24, 24));
    put(-30, 0, new SpriteComponent("sheet.png").sheet(4, 4).frame(3).size(24, 24).tint(255, 255, 0).opacity(0.4));
    put(0, 0, new CustomDrawable(g -> g.rect(-12, -12, 24, 24)).opacity(0.4));
    put(15, -50, new TextComponent("Ricochet").size(14));
    put(8, 8, new TextComponent(() -> "Step " + game.stepCount()).align(LEFT, TOP).setScreenSpace(true));
    TileLegend legend = new TileLegend().solid('#').solid('X').oneWay('-').slope('/', 0, 1);
    put(-100.3, 25.2, new TileLayer(13.1, "wall", legend, "---   /###", "XXXXXXXXXX", "XXXXXXXXXX"),
        new TileDrawable().fill('-', 200, 150, 80).sheet("sheet.png", 4, 4).frame('X', 2));
    game.spawn(
        new Actor() {
          public void tick(float dt) {
            Collisions.of(world()).raycast(Vec2.of(35, 0), Vec2.of(-1, 1), 100);
            Collisions.of(world()).query(Shape.circle(14), Vec2.of(35, 0));
          }

          public void paint(PGraphics g) {
            fill(255, 0, 255);
            circle(0, 0, 20);
            fill(255);
            text("paint", -14, 22);
          }
        }, 35, 0);
  }

  void put(double x, double y, Component... components) {
    Actor actor = new Actor() {};
    for (Component component : components) {
      actor.attach(component);
    }
    game.spawn(actor, x, y);
  }

  public void draw() {
    background(0);
    rectMode(RADIUS);
    noStroke();
    fill(0, 255, 255);
    game.frame();
    rect(10, height - 10, 5, 5);
    framesAtSize = width == lastWidth ? framesAtSize + 1 : 0;
    lastWidth = width;
    if (framesAtSize == 3 || game.showsDiagnostics() != panel) {
      panel = game.showsDiagnostics();
      String name = panel ? "debug" : "width" + width;
      save(name + ".png");
      println("saved " + name);
    }
  }
}
