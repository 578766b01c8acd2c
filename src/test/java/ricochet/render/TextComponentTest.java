package ricochet.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static processing.core.PConstants.*;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import processing.core.PApplet;
import ricochet.geometry.Vec2;

class TextComponentTest {
  @TempDir Path folder;
  private final TextComponent text = new TextComponent("HH");
  private Easel easel;

  @BeforeEach
  void putItInTheMiddle() {
    easel = new Easel(100, 100, 1, folder);
    easel.put(50, 50, text);
  }

  @Test
  void itIsCentredUntilAlignedOtherwise() {
    assertThat(easel.draw().inked().center().distanceTo(Vec2.of(50, 50))).isLessThan(2.5f);
    text.align(LEFT, BASELINE);
    assertThat(easel.draw().inked().left()).isBetween(50f, 52f);
    assertThat(easel.inked().bottom()).isEqualTo(50);
    assertThatThrownBy(() -> text.align(TOP, LEFT)).hasMessageContaining("RIGHT first");
  }

  @Test
  void suppliedTextIsAskedForInEachFrame() {
    int[] score = {1};
    text.text(() -> score[0]);
    float narrow = easel.draw().inked().width();
    score[0] = 1111;
    assertThat(easel.draw().inked().width()).isGreaterThan(3 * narrow);
    text.text(() -> null);
    assertThat(easel.draw().inked()).isNull();
  }

  @Test
  void longTextShowsThoughItsPositionIsOffScreen() {
    text.text("W".repeat(40)).align(LEFT, CENTER).offset(-400, 0);
    assertThat(easel.draw().inked()).isNotNull();
  }

  @Test
  void aFontComesFromAFileOrByName() throws IOException {
    int[] usual = easel.draw().pixels();
    try (InputStream in =
        PApplet.class.getResourceAsStream("/font/ProcessingSansPro-Regular.ttf")) {
      Files.copy(in, folder.resolve("own.ttf"));
    }
    text.font("own.ttf");
    assertThat(easel.draw().pixels()).isEqualTo(usual);
    text.font("monospaced");
    assertThat(easel.draw().pixels()).isNotEqualTo(usual);
  }

  @Test
  void aMissingOrDamagedFontSaysWhereItWasLookedFor() throws IOException {
    text.font("gone.ttf");
    assertThatThrownBy(easel::draw)
        .hasMessageContaining(folder.resolve("data/gone.ttf").toString());
    text.font("Monospacd");
    assertThatThrownBy(easel::draw).hasMessageContainingAll("installed", "\"Monospaced\"");
    text.font(Files.writeString(folder.resolve("bad.otf"), "no font").toString());
    assertThatThrownBy(easel::draw).hasMessageContainingAll("bad.otf", "damaged");
  }
}
