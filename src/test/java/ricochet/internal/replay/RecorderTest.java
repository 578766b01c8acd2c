package ricochet.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import processing.event.MouseEvent;
import ricochet.data.internal.replay.Replay;
import ricochet.data.internal.replay.ReplayReader;
import ricochet.data.internal.replay.ReplayWriter;
import ricochet.input.internal.Sample;

class RecorderTest {
  @Test
  void threeHoursOfARestlessPointerFitInAFile(@TempDir Path folder) {
    int steps = 3 * 60 * 60 * 60;
    Replay.Hash hash = new Replay.Hash(1, Collections.nCopies(Replay.Topic.values().length, 2));
    Recorder recorder =
        new Recorder(new Replay.Setup("Aim", 1, 1, 60, 1920, 1080), true, () -> hash, () -> 0);
    Sample sample = new Sample();
    for (int i = 1; i <= steps; i++) {
      recorder.heard(new Replay.MouseCue(MouseEvent.MOVE, i % 1920, i % 1080, 0, 0, 0), true);
      recorder.frameStarting();
      sample.setScreenPointer(i % 1920, i % 1080);
      recorder.input(sample);
      recorder.stepEnded(true);
    }
    Replay replay = recorder.replay(false);
    assertThat(replay.steps()).isEqualTo(steps);
    ReplayWriter.write(folder.resolve("long.replay"), replay);
    assertThat(ReplayReader.read(folder.resolve("long.replay")).equals(replay)).isTrue();
  }
}
