"use strict";(self.rspackChunkgridproof_frontend=self.rspackChunkgridproof_frontend||[]).push([[0],{17(e,t,n){var o=n(18),s=n.n(o),i=n(19),r=(n.n(i))()(s());r.push([e.id,`/* The Lab extension: the bar, cells that stand for boards, and the lesson view. */

.gp-lab-bar {
  display: flex;
  align-items: center;
  gap: 6px;
  box-sizing: border-box;
  min-height: 44px;
  padding: 0 8px;
  border-bottom: 1px solid var(--jp-border-color2);
  background: var(--jp-layout-color1);
  container-type: inline-size;
}

.gp-lab-gap {
  flex: 1;
}

.gp-lab-button:not([hidden]) {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 0.5em;
  box-sizing: border-box;
  min-width: 34px;
  height: 34px;
  padding: 0 0.7em;
  border: 1px solid var(--jp-border-color1);
  border-radius: 8px;
  background: var(--jp-layout-color1);
  color: var(--jp-ui-font-color1);
  font: 14px var(--jp-ui-font-family);
  white-space: nowrap;
  cursor: pointer;
}

.gp-lab-button:not([hidden]):hover {
  background: var(--jp-layout-color2);
  color: var(--jp-ui-font-color1);
}

.gp-lab-button:focus-visible {
  outline: 2px solid var(--jp-brand-color1);
}

.gp-lab-button[role="switch"]::before {
  content: "";
  width: 24px;
  height: 14px;
  border-radius: 7px;
  background: radial-gradient(circle at 7px, white 4.5px, #757575 5.5px);
}

.gp-lab-button[aria-checked="true"]::before {
  background: radial-gradient(circle at 17px, white 4.5px, var(--jp-brand-color1) 5.5px);
}

@container (width < 760px) {
  .gp-wide-only {
    display: none;
  }
}

@container (width < 310px) {
  .gp-lab-bar > .gp-lab-button:not([hidden]) {
    min-width: 26px;
    padding: 0 0.3em;
    font-size: 12px;
  }
}

.gp-lab-status {
  position: absolute;
  z-index: 10;
  bottom: 12px;
  left: 12px;
  display: flex;
  align-items: center;
  gap: 1em;
  max-width: calc(100% - 52px);
  padding: 8px 14px;
  border-radius: 8px;
  background: var(--jp-inverse-layout-color1);
  color: var(--jp-ui-inverse-font-color0);
  font: 14px var(--jp-ui-font-family);
}

.gp-lab-status[data-status="ready"] {
  display: none;
}

.gp-lab-popup {
  box-sizing: border-box;
  width: min(56rem, 100vw - 12px);
  max-width: none;
  padding: 8px;
  border: 1px solid var(--jp-border-color1);
  border-radius: 1rem;
  background: var(--jp-layout-color1);
  color: var(--jp-ui-font-color1);
  text-align: right;
}

.gp-lab-popup::backdrop {
  background: rgb(0 0 0 / 45%);
}

.gp-lab-popup .gp {
  width: 100%;
  max-width: none;
  margin-top: 8px;
}

.gp-lab-popup .gp-outlet:empty::before {
  content: "Waiting for Python…";
  display: block;
  padding: 1rem;
  text-align: left;
}

/* Until its board is drawn the outlet takes no room, but has the width that the board must fit. */
[data-gp-board="picture"] > .gp-outlet {
  height: 0;
  overflow: hidden;
  visibility: hidden;
}

/* In a narrower window Jupyter puts its prompts above the cells. */
@media (width > 760px) {
  .jp-Cell > .gp-outlet {
    margin-left: calc(var(--jp-cell-prompt-width) + var(--jp-cell-collapser-width));
  }
}

.jp-Cell[data-gp-board="live"] > .jp-Cell-outputWrapper,
.gp-lab-run {
  display: none;
}

/* The picture's last line asks for Shift+Enter, which is for other hosts. */
.jp-Cell:is([data-gp-board="picture"], [data-gp-board="refused"]) .jp-RenderedHTML p > i:only-child {
  display: none;
}

.gp-lesson-view .jp-Notebook .jp-Cell[data-gp-board] > .jp-Cell-inputWrapper,
.gp-lesson-view
  .jp-Notebook
  :is(.jp-InputPrompt, .jp-OutputPrompt, .jp-OutputArea-promptOverlay, .jp-Collapser),
.gp-lesson-view .jp-Notebook :is(.jp-cell-toolbar, .jp-Notebook-footer, .jp-InternalAnchorLink) {
  display: none;
}

.gp-lesson-view .jp-CodeCell:not([data-gp-board]) > .gp-lab-run {
  display: flex;
  gap: 6px;
  padding: 6px 0;
}

.gp-lesson-view .jp-Cell > .gp-outlet {
  margin-left: 0;
}

.gp-lesson-view .jp-Notebook .jp-WindowedPanel-viewport .jp-Cell {
  max-width: 76rem;
  margin-inline: auto;
  padding-inline: clamp(0px, 3vw - 11px, 2rem);
  border-color: transparent;
  outline: none;
  background: none;
}

/* Jupyter rings the active cell with selectors that nothing reasonable outweighs. */
.gp-lesson-view .jp-Cell,
.gp-lesson-view .jp-RenderedMarkdown {
  /* biome-ignore lint/complexity/noImportantStyles: see above */
  box-shadow: none !important;
}

/* A board that comes alive above the window must not push the page along. */
.gp-lesson-view .jp-Notebook .jp-Cell {
  overflow-anchor: auto;
}

.gp-lesson-view .jp-RenderedMarkdown {
  max-width: 50rem;
  padding-inline: 4px;
  border: 0;
  font-size: max(1rem, var(--jp-content-font-size1));
}

.gp-lesson-view .jp-RenderedMarkdown table {
  margin-left: 0;
  font-size: inherit;
}
`,""]),n.d(t,{},{A:r})},19(e){e.exports=function(e){var t=[];return t.toString=function(){return this.map(function(t){var n="",o=void 0!==t[5];return t[4]&&(n+="@supports (".concat(t[4],") {")),t[2]&&(n+="@media ".concat(t[2]," {")),o&&(n+="@layer".concat(t[5].length>0?" ".concat(t[5]):""," {")),n+=e(t),o&&(n+="}"),t[2]&&(n+="}"),t[4]&&(n+="}"),n}).join("")},t.i=function(e,n,o,s,i){"string"==typeof e&&(e=[[null,e,void 0]]);var r={};if(o)for(var a=0;a<this.length;a++){var l=this[a][0];null!=l&&(r[l]=!0)}for(var d=0;d<e.length;d++){var p=[].concat(e[d]);o&&r[p[0]]||(void 0!==i&&(void 0===p[5]||(p[1]="@layer".concat(p[5].length>0?" ".concat(p[5]):""," {").concat(p[1],"}")),p[5]=i),n&&(p[2]&&(p[1]="@media ".concat(p[2]," {").concat(p[1],"}")),p[2]=n),s&&(p[4]?(p[1]="@supports (".concat(p[4],") {").concat(p[1],"}"),p[4]=s):p[4]="".concat(s)),t.push(p))}},t}},18(e){e.exports=function(e){return e[1]}},11(e){var t=[];function n(e){for(var n=-1,o=0;o<t.length;o++)if(t[o].identifier===e){n=o;break}return n}function o(e,o){for(var s={},i=[],r=0;r<e.length;r++){var a=e[r],l=o.base?a[0]+o.base:a[0],d=s[l]||0,p="".concat(l," ").concat(d);s[l]=d+1;var c=n(p),u={css:a[1],media:a[2],sourceMap:a[3],supports:a[4],layer:a[5]};if(-1!==c)t[c].references++,t[c].updater(u);else{var h=function(e,t){var n=t.domAPI(t);return n.update(e),function(t){t?(t.css!==e.css||t.media!==e.media||t.sourceMap!==e.sourceMap||t.supports!==e.supports||t.layer!==e.layer)&&n.update(e=t):n.remove()}}(u,o);o.byIndex=r,t.splice(r,0,{identifier:p,updater:h,references:1})}i.push(p)}return i}e.exports=function(e,s){var i=o(e=e||[],s=s||{});return function(e){e=e||[];for(var r=0;r<i.length;r++){var a=n(i[r]);t[a].references--}for(var l=o(e,s),d=0;d<i.length;d++){var p=n(i[d]);0===t[p].references&&(t[p].updater(),t.splice(p,1))}i=l}}},13(e){var t={};e.exports=function(e,n){var o=function(e){if(void 0===t[e]){var n=document.querySelector(e);if(window.HTMLIFrameElement&&n instanceof window.HTMLIFrameElement)try{n=n.contentDocument.head}catch(e){n=null}t[e]=n}return t[e]}(e);if(!o)throw Error("Couldn't find a style target. This probably means that the value for the 'insert' parameter is invalid.");o.appendChild(n)}},15(e){e.exports=function(e){var t=document.createElement("style");return e.setAttributes(t,e.attributes),e.insert(t,e.options),t}},14(e,t,n){e.exports=function(e){var t=n.nc;t&&e.setAttribute("nonce",t)}},12(e){e.exports=function(e){if("u"<typeof document)return{update:function(){},remove:function(){}};var t=e.insertStyleElement(e);return{update:function(n){var o,s,i;o="",n.supports&&(o+="@supports (".concat(n.supports,") {")),n.media&&(o+="@media ".concat(n.media," {")),(s=void 0!==n.layer)&&(o+="@layer".concat(n.layer.length>0?" ".concat(n.layer):""," {")),o+=n.css,s&&(o+="}"),n.media&&(o+="}"),n.supports&&(o+="}"),(i=n.sourceMap)&&"u">typeof btoa&&(o+="\n/*# sourceMappingURL=data:application/json;base64,".concat(btoa(unescape(encodeURIComponent(JSON.stringify(i))))," */")),e.styleTagTransform(o,t,e.options)},remove:function(){var e;null===(e=t).parentNode||e.parentNode.removeChild(e)}}}},16(e){e.exports=function(e,t){if(t.styleSheet)t.styleSheet.cssText=e;else{for(;t.firstChild;)t.removeChild(t.firstChild);t.appendChild(document.createTextNode(e))}}},2(e,t,n){n.r(t),n.d(t,{default:()=>U});var o=n(3),s=n(4),i=n(5),r=n(6),a=n(7);function l(e){let t=`import os, sys
path = sys.path[:]
sys.path[:] = [place for place in path if place not in ("", ".", os.getcwd())]
try:
    ${e}
finally:
    sys.path[:] = path`;return{code:`exec(${JSON.stringify(t)}, {})`,store_history:!1,stop_on_error:!1,allow_stdin:!1}}let d=l("import lessons.notebook, lessons.exercises.files");var p=n(8);function c(e,t={},...n){let[o,...s]=e.split("."),i=document.createElement(o);return s.length&&(i.className=s.join(" ")),u(i,t),function(e,...t){e.replaceChildren(...t.filter(e=>!!e))}(i,...n),i}function u(e,t){for(let[n,o]of Object.entries(t)){let t=n.startsWith("aria-");if(void 0!==o&&(!1!==o||t)){let s=!0!==o||t?String(o):"";e.getAttribute(n)!==s&&e.setAttribute(n,s)}else e.removeAttribute(n)}}let h="gridproof",g=e=>/^[\w-]+\.ipynb$/.test(e);function f(e){let{show:t,source:n}=e.getMetadata(h)??{};return"code"!==e.type||"string"!=typeof t?.component?null:"string"!=typeof n||n.trim()===e.sharedModel.getSource().trim()?t:null}let w={starting:"Starting the boards…",ready:"",stopped:"Python has stopped.",unreachable:"Jupyter has stopped. Start it again, and this page will carry on."};function m(e,t){let n=c("button.gp-lab-button",{type:"button"},e);return n.addEventListener("click",t),n}function b(e,t){let n=function(e,t){let{to:n,title:o}=e.model?.getMetadata(h)?.[t]??{};return"string"==typeof n&&"string"==typeof o&&g(n)?{to:n,title:o}:null}(e,t);if(!n)return null;let o=`${"next"===t?"Next":"Previous"}: ${n.title}`,s=c("span.gp-wide-only",{},o);return c("a.gp-lab-button",{href:n.to,"aria-label":o,title:o},..."next"===t?[s,"›"]:["‹",s])}class v{words=c("span",{role:"status"});status;restart;view;constructor(e,t){this.restart=m("Start it again",t.startPython),this.status=c("div.gp-lab-status",{},this.words,this.restart),this.view=m("Notebook",t.switchView),u(this.view,{role:"switch",title:"Show the ordinary notebook, with its code and files"});let n=c("nav.gp-lab-bar",{"aria-label":"Lesson"},b(e,"previous"),!!e.model?.getMetadata(h)?.lesson&&m("Map",t.map),b(e,"next"),c("span.gp-lab-gap"),m("Hand in",t.handIn),this.view),o=new p.Widget({node:n});e.contentHeader.addWidget(o),p.BoxPanel.setStretch(o,1),e.node.append(this.status)}showView(e){u(this.view,{"aria-checked":!e})}showStatus(e){this.words.textContent=w[e],this.status.dataset.status=e,this.restart.hidden="stopped"!==e}}var y=n(9);class x extends y.SimplifiedOutputArea{constructor(e){super({model:new y.OutputAreaModel({trusted:!0}),rendermime:e.content.rendermime}),this.addClass("gp-outlet")}async fill(e,t){let n,o=e.requestExecute((n=Array.from(new TextEncoder().encode(JSON.stringify(t)),e=>e.toString(16).padStart(2,"0")).join(""),l(`from lessons.notebook import show_encoded; show_encoded("${n}")`)),!1);this.future=o;let{content:s}=await o.done;return"ok"===s.status?"shown":"error"!==s.status?this.fill(e,t):(this.model.clear(),this.model.add({output_type:"stream",name:"stderr",text:`This cannot be shown. ${s.evalue}`}),"refused")}drawn(){return new Promise(e=>{let t=()=>{o.disconnect(),e()},n=()=>void(this.node.querySelector(".gp")&&t()),o=new MutationObserver(n);o.observe(this.node,{childList:!0,subtree:!0}),setTimeout(t,3e3),n()})}}class k{cell;component;panel;outlet;constructor(e,t,n){this.cell=e,this.component=t,this.panel=n,this.outlet=new x(n),e.ready.then(()=>this.outlet.isDisposed||e.layout.addWidget(this.outlet)),this.showPicture()}get state(){return this.cell.node.dataset.gpBoard}set state(e){this.cell.node.dataset.gpBoard=e}get distance(){let[e,t]=[this.cell.node.getBoundingClientRect(),this.panel.node.getBoundingClientRect()];return e.height?Math.max(0,e.top-t.bottom,t.top-e.bottom):Number.MAX_VALUE}showPicture(){this.outlet.model.clear(),this.state="picture"}async bringAlive(e,t){let n=await this.outlet.fill(e,this.component);"shown"===n&&0===this.distance&&await this.outlet.drawn(),"run"===this.state?this.outlet.model.clear():t()&&!this.outlet.isDisposed&&(this.state="shown"===n?"live":"refused")}giveWay(){this.outlet.model.clear(),this.state="run"}dispose(){this.outlet.dispose(),delete this.cell.node.dataset.gpBoard}}function C(e){for(let{model:t}of e.content.widgets.filter(e=>"code"===e.model.type))for(let e=0;e<t.outputs.length;e++){let n=t.outputs.get(e).toJSON(),{"application/vnd.jupyter.widget-view+json":o,...s}=n.data??{};o&&s["text/html"]&&t.outputs.set(e,{...n,data:s})}}class S{panel;cells=new Map;python=null;constructor(e){this.panel=e,C(e),this.findCells(),e.model?.contentChanged.connect(()=>queueMicrotask(()=>this.findCells()),e),s.NotebookActions.executionScheduled.connect((e,{cell:t})=>this.cells.get(t)?.giveWay(),e)}find(e){return[...this.cells.values()].find(t=>t.component.component===e)}start(e){this.python={kernel:e,isBusy:!1},this.fill()}stop(){for(let e of(this.python=null,C(this.panel),this.cells.values()))e.showPicture()}findCells(){if(!this.panel.isDisposed){for(let[e,t]of this.cells)!e.isDisposed&&f(e.model)||(t.dispose(),this.cells.delete(e));for(let e of this.panel.content.widgets){let t=!this.cells.has(e)&&f(e.model);t&&this.cells.set(e,new k(e,t,this.panel))}this.fill()}}nearestPicture(){return[...this.cells.values()].filter(e=>"picture"===e.state).sort((e,t)=>e.distance-t.distance)[0]}async fill(){let{python:e}=this;if(!e||e.isBusy)return;let t=()=>this.python===e&&!this.panel.isDisposed;e.isBusy=!0;try{for(let n=this.nearestPicture();n&&t();n=this.nearestPicture())await n.bringAlive(e.kernel,t)}catch(e){console.debug("gridproof: a board was interrupted",e)}finally{e.isBusy=!1}}}let j="gp-lesson-view",A="data-lm-suppress-shortcuts",M=".jp-CodeCell:not([data-gp-board])";class P{dialog=c("dialog.gp-lab-popup");outlet;kernel=null;component=null;constructor(e){let{dialog:t}=this;this.outlet=new x(e),t.append(m("Close",()=>t.close())),t.addEventListener("click",({target:e})=>{(e===t||e.closest("a"))&&t.close()}),t.addEventListener("keydown",({key:e})=>"Escape"===e&&t.close(),{capture:!0}),e.node.append(t),e.disposed.connect(()=>this.outlet.dispose())}open(e,t){this.component=t,this.outlet.isAttached||p.Widget.attach(this.outlet,this.dialog),this.outlet.model.clear(),u(this.dialog,{"aria-label":e}),this.dialog.showModal(),this.fill()}start(e){this.kernel=e,this.fill()}stop(){this.kernel=null,this.outlet.model.clear()}fill(){this.dialog.open&&this.kernel&&this.component&&this.outlet.fill(this.kernel,this.component).catch(e=>console.debug("gridproof:",e))}}var T=n(10);class E{panel;services;listener;running=null;name;isWatching=!1;isServerDown=!1;constructor(e,t,n){this.panel=e,this.services=t,this.listener=n;let o=e.sessionContext;o.statusChanged.connect((e,t)=>this.follow(t),e),o.kernelChanged.connect(()=>this.follow(),e),o.connectionStatusChanged.connect(()=>this.watchServer(),e),T.Dialog.tracker.widgetAdded.connect((t,n)=>{n.node.textContent?.includes("A connection to the Jupyter server could not")&&e.isVisible&&queueMicrotask(()=>n.reject())},e),n.status("starting"),o.ready.then(()=>this.follow())}get kernel(){return this.panel.sessionContext.session?.kernel??null}async startAgain(){this.listener.status("starting");let e=this.name??this.services.kernelspecs.specs?.default;await this.panel.sessionContext.changeKernel({name:e})}follow(e=this.kernel?.status){let{kernel:t,listener:n}=this;if(t||"initializing"!==this.panel.sessionContext.kernelDisplayStatus){if(!t||"dead"===e){this.isServerDown||n.status("stopped"),this.watchServer();return}this.running&&("restarting"===e||"autorestarting"===e||t!==this.running)&&(this.running=null,n.ended(),n.status("starting")),this.running||"idle"!==e&&"busy"!==e||([this.running,this.name]=[t,t.name],n.started(t),n.status("ready"))}}async watchServer(){if(!this.isWatching&&this.running){this.isWatching=!0;for(let e=0;(this.isServerDown||e<15)&&(await new Promise(e=>setTimeout(e,1e3)),!this.panel.isDisposed&&(this.isServerDown||this.kernel?.connectionStatus!=="connected"));e++)await this.lookForServer().catch(e=>console.debug("gridproof: the server refused",e));this.isWatching=!1}}async lookForServer(){let e=await a.KernelAPI.listRunning(this.services.serverSettings).catch(e=>{if(e instanceof a.ServerConnection.ResponseError&&e.response.status<500)throw e;return null});if(!e||this.isServerDown){if(this.isServerDown=!e,!e)return this.listener.status("unreachable");if(await this.services.sessions.refreshRunning(),!e.some(({id:e})=>e===this.kernel?.id))return this.startAgain();await this.kernel?.reconnect(),this.listener.status("ready")}}}class I{panel;viewChanged;bar;constructor(e,t,n,o){let i;this.panel=t,this.viewChanged=o;let r=new S(t),a=new P(t);this.bar=new v(t,{map:()=>a.open("Map",{component:"map"}),handIn:()=>a.open("Hand in",r.find("hand-in")?.component??{component:"hand-in"}),switchView:()=>this.setView(!t.hasClass(j)),startPython:()=>l.startAgain()});let l=new E(t,e.serviceManager,{started:e=>{a.start(e),n.then(()=>r.start(e))},ended:()=>{a.stop(),r.stop()},status:e=>this.bar.showStatus(e)});addEventListener("keydown",i=e=>{let n,o,s,i=e.target;!(!(t.node.contains(i)||i===document.body&&t.isVisible)||!(t.hasClass(j)||i.closest(".gp-outlet"))||function(e,t){let n=e.ctrlKey||e.metaKey;if(n&&"s"===e.key.toLowerCase())return!0;let o="Enter"===e.key&&(e.shiftKey||n);return!!t.closest(o?M:`${M} .cm-editor`)}(e,i))&&(i.setAttribute(A,"true"),setTimeout(()=>i.removeAttribute(A)),/^\S$/u.test(e.key)&&!(e.ctrlKey||e.metaKey||e.altKey)&&!i.closest(".gp, dialog, input, textarea, select")&&(n=t.content.node.getBoundingClientRect(),o=[...t.content.node.querySelectorAll(".gp:has(textarea)")].filter(e=>e.getBoundingClientRect().bottom>n.top).find(e=>!e.hasAttribute("data-finished")),(s=[...o?.querySelectorAll("textarea")??[]].find(e=>e.offsetParent))&&(o?.scrollIntoView({block:"nearest"}),s.focus())))},{capture:!0}),t.disposed.connect(()=>removeEventListener("keydown",i,{capture:!0})),t.node.addEventListener("dblclick",e=>{t.hasClass(j)&&e.target.closest(".jp-MarkdownCell")&&e.stopPropagation()},{capture:!0}),t.node.addEventListener("contextmenu",e=>t.hasClass(j)&&e.stopPropagation()),function(e){let{content:t,sessionContext:n}=e,o=new WeakSet,i=async e=>{o.add(e),await e.ready;let i=m("Run",async()=>{r.hidden=!1,await s.NotebookActions.runCells(t,[e],n).finally(()=>{r.hidden=!0})}),r=m("Stop",()=>n.session?.kernel?.interrupt());r.hidden=!0;let a=e.layout,l=a.widgets.findIndex(e=>e.hasClass("jp-Cell-inputWrapper"));a.insertWidget(l+1,new p.Widget({node:c("div.gp-lab-run",{},i,r)}))},r=()=>{for(let e of t.widgets)"code"!==e.model.type||o.has(e)||i(e)};r(),e.model?.cells.changed.connect(()=>queueMicrotask(r),e)}(t),function({model:e}){if(!e)return;let t=()=>{let{kernelspec:t,language_info:n,...o}=e.metadata;return JSON.stringify([o,[...e.cells].map(e=>[e.type,e.sharedModel.getSource(),e.metadata])])},n=t(),o=()=>{e.isDisposed||t()!==n||(e.dirty=!1)};e.metadataChanged.connect(()=>setTimeout(o)),o()}(t),this.setView("notebook"!==sessionStorage.getItem(this.viewKey))}get viewKey(){return`gridproof-view:${this.panel.context.path}`}setView(e){let{panel:t}=this;for(let n of(sessionStorage.setItem(this.viewKey,e?"lesson":"notebook"),t.toggleClass(j,e),t.toolbar.setHidden(e),this.bar.showView(e),e?t.content.widgets:[]))"markdown"===n.model.type&&(n.rendered=!0);this.viewChanged()}}let L="gridproof-side-bars:hidden";class N{shell;state;areHidden=!1;restored;constructor(e,t){this.shell=e,this.state=t,this.restored=Promise.all([t.fetch(L),e.restored]).then(([e])=>{this.areHidden=!0===e}),this.update(),e.currentChanged.connect(()=>this.update())}async update(){let{shell:e}=this;await this.restored;let t=!!e.currentWidget?.hasClass(j);if(t||this.areHidden)for(let n of(this.areHidden=t,this.state.save(L,t),t?(e.collapseLeft(),e.collapseRight()):innerWidth>=800&&e.expandLeft(),["left","right"]))e.isSideTabBarVisible(n)===t&&e.toggleSideTabBarVisibility(n)}}var D=n(11),R=n.n(D),W=n(12),B=n.n(W),O=n(13),V=n.n(O),q=n(14),z=n.n(q),K=n(15),H=n.n(K),$=n(16),_=n.n($),J=n(17),F={};F.styleTagTransform=_(),F.setAttributes=z(),F.insert=V().bind(null,"head"),F.domAPI=B(),F.insertStyleElement=H(),R()(J.A,F),J.A&&J.A.locals&&J.A.locals;let U={id:"gridproof:lessons",description:"Opens gridproof's lessons with their boards alive.",autoStart:!0,requires:[s.INotebookTracker],optional:[o.ILabShell,i.IStateDB],activate(e,t,n,o){let s=n&&o&&new N(n,o),i=async t=>{var i;if(i=!!n,t.node.addEventListener("click",async n=>{let o=n.target.closest(".gp a, .gp-lab-bar a")?.getAttribute("href")??"";if(!g(o))return;n.preventDefault();let s=r.PathExt.join(r.PathExt.dirname(t.context.path),o),a=await e.commands.execute("docmanager:open",{path:s});i&&a&&a!==t&&(await a.sessionContext?.ready,await async function(e){if(e.isDisposed||e.isVisible||!e.hasClass(j))return;let{context:t,sessionContext:n,node:o}=e,s=[...o.querySelectorAll(".gp textarea")].some(e=>e.value),i=n.session?.kernel?.status==="busy";s||i||o.querySelector(".gp:not([data-saved])")||(t.model.dirty&&await t.save(),await n.shutdown(),e.dispose())}(t))}),await t.context.ready,t.isDisposed||!(t.model?.getMetadata(h)||t.content.widgets.some(e=>f(e.model))))return;(async function(e,t){let{sessionContext:n,model:o}=e,{path:s,name:i,type:l,kernelPreference:p,session:c}=n,u=t.kernelspecs.specs?.kernelspecs[o?.defaultKernelName??""];if(!r.PageConfig.getOption("serverRoot")||!u||c||!1===p.shouldStart||[...t.sessions.running()].some(e=>e.path===s))return;let h={path:s,name:i,type:l,kernel:{name:u.name}},g=await a.SessionAPI.startSession(h,t.serverSettings);if(!g.kernel)return;let f=t.kernels.connectTo({model:g.kernel,handleComms:!1});try{await Promise.all([f.requestExecute(d).done,n.initialize()])}finally{f.dispose()}let w=e.isDisposed?null:n.session;w&&w.id!==g.id&&await t.sessions.shutdown(g.id)})(t,e.serviceManager).catch(e=>console.debug("gridproof:",e));let l=o?async function(e,t){let{content:n}=e,o=()=>`gridproof-place:${e.context.path}`,[s]=await Promise.all([t.fetch(o()),e.revealed]),i=n.widgets.findIndex(e=>e.model.id===s);i>0&&(n.activeCellIndex=i,await n.scrollToItem(i,"start").catch(()=>{}),function({content:e,disposed:t},n){let o=e.outerNode,s=o.scrollTop,i=new ResizeObserver(()=>{let t=e.widgets[n]?.node;if(!t?.offsetParent)return;let i=e.node.getBoundingClientRect(),a=t.getBoundingClientRect().top-i.top;o.scrollTop!==s&&Math.abs(a)>i.height/2?r():(o.scrollTop+=a,s=o.scrollTop)});for(let t of e.widgets)i.observe(t.node);let r=()=>i.disconnect();for(let e of["wheel","pointerdown","keydown"])addEventListener(e,r,{capture:!0,once:!0,passive:!0});t.connect(r)}(e,i));let r=()=>{if(!e.isVisible)return;let{top:s,height:i}=n.node.getBoundingClientRect(),r=n.widgets.find(({node:e})=>e.getBoundingClientRect().bottom>s+i/4);r&&t.save(o(),r.model.id)},a=0;n.node.addEventListener("scroll",()=>{clearTimeout(a),a=window.setTimeout(r,300)},{capture:!0,passive:!0})}(t,o):Promise.resolve();new I(e,t,l,()=>s?.update())};t.forEach(i),t.widgetAdded.connect((e,t)=>i(t))}}}}]);