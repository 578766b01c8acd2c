package ricochet.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.timeout;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import ricochet.audio.internal.AudioAccess;
import ricochet.event.internal.Guard;
import ricochet.internal.util.AssetFinder;

class AudioTest {
  private static final Sound BEEP = Sound.tone(440, 0.01).volume(1).envelope(0, 0);

  private final AssetFinder files = new AssetFinder(Path.of(""));
  private final List<Object> events = new ArrayList<>();
  private final Audio audio =
      AudioAccess.INSTANCE
          .open(files, new Guard(), events::add, false)
          .define("shot", BEEP)
          .define("engine", BEEP);

  @Test
  void silentCuesStillRaiseEvents() {
    audio.setMuted(true);
    audio.setMuted(true);
    audio.play("shot");
    audio.loop("engine");
    audio.stopAll();
    assertThat(events)
        .containsExactly(
            new MuteChanged(true),
            new SoundStarted("shot", false),
            new SoundStarted("engine", true),
            new SoundStopped("shot"),
            new SoundStopped("engine"));
  }

  @Test
  void loopAndStopMayBeCalledOnEveryStep() {
    audio.loop("engine");
    audio.loop("engine");
    assertThat(audio.isLooping("engine")).isTrue();
    audio.stop("engine");
    audio.stop("engine");
    assertThat(audio.isLooping("engine")).isFalse();
    assertThat(events)
        .containsExactly(new SoundStarted("engine", true), new SoundStopped("engine"));
  }

  @Test
  void anUnknownCueSuggestsTheNearest() {
    assertThatThrownBy(() -> audio.play("shoot")).hasMessageContaining("Did you mean \"shot\"?");
    assertThat(events).isEmpty();
  }

  @Test
  void aMissingFileKeepsTheOldCue() {
    assertThatThrownBy(() -> audio.define("shot", Sound.wav("none.wav")))
        .hasMessageContaining("Cannot find \"none.wav\"");
    audio.play("shot");
    assertThat(events).hasSize(1);
  }

  @Test
  @Timeout(30)
  void cuesDoNotWaitForTheDeviceAndClosingFreesIt() {
    SourceDataLine line = mock(SourceDataLine.class);
    CompletableFuture<SourceDataLine> device = new CompletableFuture<>();
    CompletableFuture<byte[]> firstBlock = new CompletableFuture<>();
    when(line.write(any(), anyInt(), anyInt()))
        .then(
            call -> {
              firstBlock.complete(call.<byte[]>getArgument(0).clone());
              Thread.sleep(1);
              return call.getArgument(2);
            });
    Audio heard =
        new Audio(files, new Guard(), events::add, new Speaker(device::join)).define("shot", BEEP);
    heard.play("shot");
    device.complete(line);
    assertThat(firstBlock.join()).startsWith(0xFF, 0x7F, 0xFF, 0x7F);
    heard.close();
    verify(line, timeout(20_000)).close();
  }
}
