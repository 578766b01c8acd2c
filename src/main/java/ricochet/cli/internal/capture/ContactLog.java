package ricochet.cli.internal.capture;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import ricochet.collision.CollisionEvent;
import ricochet.collision.Hit;
import ricochet.collision.ManifoldEvent;
import ricochet.geometry.Manifold;
import ricochet.internal.util.Csv;

/** A CSV file with a row for each collision event. */
final class ContactLog implements AutoCloseable {
  private final Writer out;

  ContactLog(Path file) throws IOException {
    out = Files.newBufferedWriter(file);
    out.write("step,kind,a,b,channel_a,channel_b,normal_x,normal_y,depth\r\n");
  }

  void add(long step, CollisionEvent event) throws IOException {
    String kind = "end";
    String measures = ",,";
    if (event instanceof ManifoldEvent touch) {
      kind = touch instanceof Hit ? "hit" : "begin";
      Manifold how = touch.manifold();
      // Adding 0 turns -0.0 into 0.0.
      measures = (how.normal().x() + 0f) + "," + (how.normal().y() + 0f) + "," + how.depth();
    }
    out.write(
        String.join(
            ",",
            Long.toString(step),
            kind,
            Csv.text(event.a().toString()),
            Csv.text(event.b().toString()),
            Csv.text(event.colliderA().channel()),
            Csv.text(event.colliderB().channel()),
            measures + "\r\n"));
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
