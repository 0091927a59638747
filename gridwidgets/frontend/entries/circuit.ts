import { BoardView } from "../board/view";
import { Controls } from "../circuit/controls";
import { outlines, portLabels } from "../circuit/diagram";
import { LayoutBuilder } from "../circuit/layouts";
import { LevelPanel } from "../circuit/level";
import { Player } from "../circuit/player";
import { Schematic } from "../circuit/schematic";
import { bar, changeDetector, checkbox, h, set, write } from "../dom";
import { ProofPanel } from "../proof/panel";
import { ProofHeading } from "../proof/progress";
import type {
  BoardScene,
  CircuitLevelMoves,
  CircuitLevelScene,
  CircuitMoves,
  CircuitScene,
  DiagramScene,
  Overlay,
} from "../scenes";
import { defineWidget, type Shell } from "../shell";

type Scene = CircuitScene | CircuitLevelScene;
type Moves = CircuitMoves & CircuitLevelMoves;

class CircuitView {
  private readonly view: BoardView;
  private readonly panel: ProofPanel;
  private readonly player: Player;
  private readonly builder: LayoutBuilder;
  private readonly controls: Controls;
  private readonly level: LevelPanel;
  private readonly schematic = new Schematic();
  private readonly progress = new ProofHeading();
  private readonly heading = h("div.gp-heading");
  private readonly title = h("strong.gp-title");
  private readonly task = h("p.gp-task");
  private readonly credit = h("span.gp-help");
  private readonly outlined = checkbox("Outlines", () => this.outline());
  private diagram: DiagramScene | undefined;
  private readonly isNew = changeDetector();

  constructor(private readonly shell: Shell<Scene, Moves>) {
    const proving = (): ProofPanel | undefined => shell.link.scene.proof && this.panel;
    this.view = new BoardView(shell, {
      beside: 22,
      // A wide board gets small squares, so that the schematic stays beside it.
      get pitch(): [number, number] {
        return shell.link.scene.board.width > 15 ? [1.3, 1.6] : [1.5, 2.75];
      },
      tap: (square) => this.tap(square),
      press: (square) => proving()?.press(square),
      key: (key, square) => proving()?.key(key, square) ?? false,
    });
    this.outlined.box.checked = true;
    this.panel = new ProofPanel(shell, this.view);
    this.player = new Player(shell);
    this.builder = new LayoutBuilder(shell);
    this.controls = new Controls(shell, () => this.panel.composer.clear());
    this.level = new LevelPanel(shell, () => this.panel.composer.clear());
    const { controls, level, panel, player, builder, progress } = this;
    const side = h(
      "div.gp-side",
      {},
      h("div.gp-bar.gp-overview", {}, this.schematic.element, level.cases),
      bar(controls.modes.element, progress.row),
      ...[level.banner, player.element, panel.element, builder.element],
    );
    shell.root.classList.add("gp-circuit");
    this.heading.append(level.levels, this.title, this.task);
    shell.body.append(
      this.heading,
      controls.element,
      h("div.gp-table", {}, this.view.element, side),
      h("div.gp-heading", {}, bar(this.outlined.element, this.credit)),
    );
    shell.putNoticesAfter(controls.element);
  }

  update(scene: Scene): void {
    const { controls, level, panel, player, builder } = this;
    set(this.heading, { hidden: !scene.title && !scene.task });
    write(this.title, scene.title);
    write(this.task, scene.task);
    write(this.credit, scene.credit && `From ${scene.credit}.`);
    if (scene.diagram !== this.diagram) this.draw(scene.diagram);
    const isLevel = "level" in scene;
    const unused = isLevel
      ? [controls.element, controls.modes.element]
      : [level.levels, level.cases, level.banner];
    for (const part of unused) set(part, { hidden: true });
    if (isLevel) level.show(scene.level, scene.diagram.ports);
    else controls.show(scene);
    set(player.element, { hidden: !scene.watch });
    set(panel.element, { hidden: !scene.proof });
    set(this.progress.row, { hidden: !scene.proof });
    set(builder.element, { hidden: !scene.layouts });
    set(this.shell.root, { "data-finished": isLevel ? scene.level.finished : scene.solved && !scene.watch });
    this.schematic.show(scene.diagram, this.showBoard(scene));
  }

  /** Returns the board as it is now drawn. */
  private showBoard({ board, proof, watch, layouts }: Scene): BoardScene {
    if (!watch) this.player.stop();
    if (proof) {
      this.view.setOverlay("mode", {});
      this.panel.show(proof, board);
      this.progress.showProof("", "", proof, board);
      return board;
    }
    let [shown, overlay]: [BoardScene, Overlay] = [board, {}];
    if (watch) [shown, overlay] = this.player.show(watch, board);
    if (layouts) [shown, overlay] = this.builder.show(layouts);
    this.panel.leave();
    this.view.show(shown);
    this.view.setOverlay("goal", {});
    this.view.setOverlay("mode", overlay);
    const [claimed] = Object.entries(overlay.lit ?? {}).find(([, light]) => light === "claim") ?? [];
    // A playing proof leaps from wire to wire, so only single steps are followed.
    if (claimed && !this.player.isPlaying) this.view.scrollTo(claimed);
    return shown;
  }

  private draw(diagram: DiagramScene): void {
    this.diagram = diagram;
    if (!this.isNew(diagram)) return;
    this.schematic.draw(diagram);
    this.controls.draw(diagram.ports);
    this.outline();
  }

  private outline(): void {
    const { diagram, board } = this.shell.link.scene;
    const overlay = this.outlined.box.checked ? outlines(diagram, board) : { labels: portLabels(diagram) };
    this.view.setOverlay("diagram", overlay);
  }

  private tap(square: string): void {
    const { proof, layouts, diagram } = this.shell.link.scene;
    const port = diagram.ports.find((each) => each.square === square);
    if (proof) this.panel.tap(square);
    else if (layouts) this.builder.shown.place(square);
    else if (port) this.controls.toggle(port.name);
  }
}

export default defineWidget<Scene, Moves>("Circuit", (shell) => {
  const view = new CircuitView(shell);
  return (scene) => view.update(scene);
});
