import type { ToolArgs, ToolData, ToolName } from "../catalogue/catalogue.js";
import { checkRules } from "../host/policy/policy.js";
import type { Caller, LifecycleEvent, ServerSpec } from "../support/protocol/messages.js";
import { userSerenaHome } from "../support/state.js";
import { ChangeNotices } from "./index/change-notices.js";
import { IndexStore } from "./index/index-store.js";
import { Primer } from "./index/primer.js";
import { ServedLanguages } from "./index/served-languages.js";
import { ServerView } from "./index/server-view.js";
import { SymbolIndex } from "./index/symbol-index.js";
import { type Call, Session } from "./serena/session.js";
import { ProjectFiles } from "./workspace/project-files.js";
import { WordCache } from "./workspace/word-cache.js";

/** What a tool does on the project server. Its arguments have been parsed and its client's policy checked. */
export type Handler<Name extends ToolName> = (
  project: Project,
  args: ToolArgs<Name>,
  call: Call,
) => Promise<ToolData<Name>>;

export interface ProjectListeners {
  onEvent(event: LifecycleEvent): void;
  onPhase(message: string): void;
  onStderr(text: string): void;
}

/** The parts that serve one project, wired together. */
export class Project {
  readonly root: string;
  readonly files: ProjectFiles;
  readonly words: WordCache;
  readonly languages: ServedLanguages;
  readonly session: Session;
  readonly index: SymbolIndex;
  readonly store: IndexStore;
  readonly view: ServerView;
  readonly primer: Primer;

  constructor(
    readonly spec: ServerSpec,
    script: string,
    listeners: ProjectListeners,
  ) {
    this.root = spec.root;
    this.files = new ProjectFiles(spec.root, userSerenaHome({ ...process.env, ...spec.launch.env }));
    this.words = new WordCache(this.files);
    this.languages = new ServedLanguages(this.files);
    this.session = new Session({
      ...{ spec, script, ...listeners },
      fits: (setup) => this.languages.fits(setup),
      nextSetup: () => this.languages.setup(),
      onNewView: () => this.view.reset(),
      onStarted: ({ failures }) => {
        this.languages.recordFailures(failures);
        this.index.onSerenaStarted();
      },
    });
    const notices = new ChangeNotices(this.files, this.session);
    this.index = new SymbolIndex(this.files, this.languages, this.session, notices);
    this.store = new IndexStore(spec, this.files, this.index);
    this.view = new ServerView(this.files, this.index, this.session, notices);
    this.primer = new Primer(this.files, this.index, this.session, this.view, notices);
  }

  /** Comes first in every call: takes in changed settings, and fails if they forbid the tool. */
  admit(tool?: string, caller?: Caller): void {
    const { toolRules } = this.files.reload().settings;
    this.store.load();
    if (tool) checkRules(toolRules, tool, caller?.hasOwnModes);
  }

  async close(): Promise<void> {
    await Promise.all([this.session.close(), this.store.save()]);
  }
}
