import type { ToolArgs, ToolData, ToolName } from "../catalogue/catalogue.js";
import { checkRules } from "../host/policy/policy.js";
import type { FileType } from "../languages/file-types.js";
import type { Call } from "../support/call.js";
import type { Caller, LifecycleEvent, ServerSpec } from "../support/protocol/messages.js";
import { IndexStore } from "./index/index-store.js";
import { SymbolIndex } from "./index/symbol-index.js";
import type { LanguageServer } from "./lsp/language-server.js";
import { SerenaGateway } from "./serena/gateway.js";
import { Session } from "./serena/session.js";
import { ServedLanguages } from "./served-languages.js";
import { ProjectFiles } from "./workspace/project-files.js";
import { Placeholders } from "./writer/placeholders.js";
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

  readonly languages: ServedLanguages;
  readonly session: Session;
  readonly index: SymbolIndex;
  readonly store: IndexStore;
  readonly gateway: SerenaGateway;
  readonly placeholders: Placeholders;

  constructor(
    readonly spec: ServerSpec,
    script: string,
    listeners: ProjectListeners,
  ) {
    this.root = spec.root;
    this.files = new ProjectFiles(spec.root, spec.userHome, spec.variables);

    this.placeholders = new Placeholders(spec.home, spec.root);
    this.files.isPlaceholder = (file) => this.placeholders.has(file);
    this.languages = new ServedLanguages(this.files);
    this.session = new Session({
      spec,
      script,
      files: this.files,
      ...listeners,
      fits: (setup) => this.languages.fits(setup),
      nextSetup: () => this.languages.setup(),
      onNewView: () => this.gateway.reset(),
      onStarted: ({ failures }) => {
        this.languages.recordFailures(failures);
        this.index.forgetErrors();
      },
    });
    this.gateway = new SerenaGateway(this.files, this.session, (file) => {
      const language = this.files.tree.languageOf(file);
      return !!language && this.languages.isOn(language) && !this.lineFor(language);
    });
    this.index = new SymbolIndex(this.files, this.languages);
    this.store = new IndexStore(spec, this.files, this.index);
  }

  /** The direct line to a language's server, if that runs now and has one. */
  lineFor(language: FileType): LanguageServer | undefined {
    return this.session.serena?.serena.taps.servers.get(this.languages.serverFor(language) ?? "");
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
