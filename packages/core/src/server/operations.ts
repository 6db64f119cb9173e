import type { ErrorReport } from "../catalogue/results.js";
import type { Call } from "../support/call.js";
import type { Params } from "../support/protocol/messages.js";
import { Background, fillIndex } from "./background.js";
import type { Project } from "./project.js";
import { forward } from "./serena/forward.js";
import { withSnapshot } from "./snapshot.js";
import { checkSince } from "./tools/check/check-since.js";
import { handlers, type ServerToolName } from "./tools/handlers.js";
import { finishInterruptedEdit } from "./writer/recover.js";

export type Request = Omit<Call, "caller">;

/** What clients can ask of a project. */
export class ProjectOperations {
  readonly background: Background;

  constructor(private readonly project: Project) {
    this.background = new Background(project);
  }

  async call({ caller, tool, args, locks }: Params<"call">, request: Request): Promise<unknown> {
    const handler = handlers[tool as ServerToolName];
    try {
      return await this.admitted<unknown>(tool, { ...request, caller }, () =>
        handler(this.project, args as never, {
          ...request,
          caller,
          beforeWrite: locks ? request.beforeWrite : undefined,
        }),
      );
    } finally {
      // A client that only reads and searches files never costs a Serena.
      const usesSymbols = /symbol|explore/.test(tool) || this.project.session.state !== "idle";
      if (usesSymbols && !request.signal.aborted) this.background.request(caller);
    }
  }

  check({ caller, earlier }: Params<"check">, request: Request): Promise<ErrorReport> {
    const call = { ...request, caller };
    return this.admitted("get_diagnostics_for_file", call, () =>
      withSnapshot(this.project, call, (snapshot) => checkSince(snapshot, earlier)),
    );
  }

  forward({ caller, tool, args }: Params<"forward">, request: Request): Promise<string> {
    return this.admitted(tool, { ...request, caller }, () =>
      forward(this.project.gateway, this.project.files, tool, args, { ...request, caller }),
    );
  }

  async permit({ caller, tool }: Params<"permit">, request: Request): Promise<void> {
    await this.admitted(tool, { ...request, caller }, async () => {});
  }

  async warm({ caller, fill }: Params<"warm">, request: Request): Promise<void> {
    const { files, languages, session, store } = this.project;
    const call = { ...request, caller };
    await this.admitted(undefined, call, async () => {
      files.tree.current();
      if (languages.servers.length > 0) await session.ready(call);
      if (!fill) return;
      await fillIndex(this.project, call);
      await store.save();
    });
    this.background.request(caller);
  }

  restart(): void {
    this.project.languages.forgetFailures();
    this.project.session.reset();
  }

  private admitted<T>(tool: string | undefined, call: Call, work: () => Promise<T>): Promise<T> {
    return this.background.during(async () => {
      this.project.admit(tool, call.caller);
      await finishInterruptedEdit(this.project, call);
      return work();
    });
  }
}
