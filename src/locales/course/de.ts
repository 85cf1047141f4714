// The course in German, machine-made.
import type { courseTexts } from '../../features/course/texts.js';
import type { Message } from '../../core/texts/format.js';

export const course: Record<keyof typeof courseTexts, Message> = {
  courseHeading: 'Solitär lernen',
  levelNumber: 'Level {number}',
  levelOf: '{number} von {count}',
  map: 'Karte',
  closeMap: 'Zurück',
  levelsWon: '{won} von {count} gewonnen',
  nextLevel: 'Weiter',
  showTrick: 'Zeig es mir',
  hideTrick: 'Genug',
  trickPicture: 'Der Trick in Bewegung: {jumps}.',
  courseComplete: 'Du hast jedes Level gewonnen.',

  blockOf: 'Block {number} von {count}.',
  blockHoles: 'Der Block ist {holes}. Helfer: {helpers}.',
  howThree:
    'Der Helfer überspringt den nächsten der drei. Der ferne Stein springt in die Lücke, der Helfer zurück.',
  howSix: 'Die hintere Reihe springt über die vordere. Räume dann den Dreier mit dem Helfer.',
  howCrowdedSix:
    'Der äußere Helfer überspringt den mittleren. Fülle beide Lücken von hinten und räume den Dreier, der bleibt.',
  howEll:
    'Der Helfer schafft eine Lücke für den Eckstein. Beide Enden springen zur Ecke hin. Dann aus der Ecke, und der Helfer heim.',
  howJumps: 'Ein letzter Sprung. Klassisch endet er in der Mitte.',
  howLastOnRing: 'Ein letzter Sprung, in den Ring.',
  leftPlan: 'Das weicht vom Plan ab.',
  backToPlan: 'Zurück zum Plan',

  summitWon: 'Geschafft! Das ganze Brett, ganz allein.',
  summitNote: 'Von 32 Steinen auf einen. Dieselben Blöcke räumen jedes Holzbrett dieser Form.',
  summitMedal: 'Medaille für das volle Brett',
  summitAided:
    'Tipps und „Jeden Sprung bewerten“ zählen als Hilfe. Gewinne ohne sie, dann gibt es die Medaille.',

  chapterFirstJumps: 'Erste Sprünge',
  levelOneJump: 'Ein Sprung',
  whyOneJump: 'Ein Stein springt über seinen Nachbarn und nimmt ihn weg. So leert sich das Brett.',
  levelTwoJumps: 'Nur einer bleibt',
  whyTwoJumps:
    'Tippe auf einen Stein, dann auf sein Zielloch. Jeder Sprung nimmt einen Stein, bis einer bleibt.',
  levelChain: 'Eine Kette',
  whyChain:
    'Ein Stein, der weiterspringen kann, bleibt in deiner Hand. Die ganze Kette ist ein Zug.',
  levelStranded: 'Lass keinen zurück',
  whyStranded:
    'Ein Stein ohne Nachbarn kann weder springen noch fallen. Springe also auf den einsamen zu.',
  levelRing: 'Der Ring',
  whyRing: 'Der letzte Stein muss im Ring enden. Jetzt zählt also, welcher Stein springt.',
  levelBackwards: 'Denke rückwärts',
  whyBackwards:
    'Der letzte Sprung muss im Ring landen. Sieh, woher er kommen kann, und bringe zwei Steine dorthin.',
  levelPar: 'Par',
  whyPar:
    'Par ist die kleinste Zugzahl, die gewinnt, und bringt den dritten Stern. Lange Ketten sparen Züge.',

  chapterBlocks: 'Blöcke',
  levelThree: 'Der Dreier',
  whyThree:
    'Ein Helfer (◆) räumt drei Steine einer Reihe und endet, wo er begann. Sonst ändert sich nichts.',
  levelThreeTurned: 'Der Dreier, gedreht',
  whyThreeTurned:
    'Der Trick geht in jeder Richtung. Der Helfer steht neben einem Ende, mit einem Loch gegenüber.',
  levelThreeMirrored: 'Der Dreier, gespiegelt',
  whyThreeMirrored:
    'Das volle Brett hat keine Umrisse: Lerne, sie zu sehen. Finde den Dreier und seinen Helfer.',
  levelSix: 'Der Sechser',
  whySix:
    'Ein Sechser sind zwei Dreierreihen. Eine überspringt die andere, und es bleibt ein Dreier.',
  levelSixTurned: 'Der Sechser, gedreht',
  whySixTurned:
    'Ein Sechser füllt einen Arm des Bretts. Springe zur Mitte hin, wo der Helfer wartet.',
  levelSixMirrored: 'Der Sechser, gespiegelt',
  whySixMirrored:
    'Der Helfer kann an jedem Ende warten. Er beginnt den Dreier immer an seinem Ende.',
  levelEll: 'Das L',
  whyEll:
    'Ein L sind sechs Steine um eine Ecke. Der Helfer springt zuerst und zuletzt und endet, wo er begann.',
  levelEllTurned: 'Das L, gedreht',
  whyEllTurned:
    'Finde zuerst die Ecke. Der Helfer öffnet in der langen Seite eine Lücke für den Eckstein.',
  levelEllMirrored: 'Das L, gespiegelt',
  whyEllMirrored:
    'Dieses L knickt andersherum. Die Folge bleibt: Helfer, Ecke, beide Enden, Ecke, Helfer.',
  levelCrowdedSix: 'Ein Sechser ohne Platz',
  whyCrowdedSix: 'Zwei Steine sind im Weg. Sie machen als Helfer Platz, der sich wieder füllt.',
  levelTwoThrees: 'Zwei Dreier',
  whyTwoThrees:
    'Ein geräumter Block lässt den Rest, wie er war. So denkst du immer nur an einen Block.',
  levelThreeAndSix: 'Dreier und Sechser',
  whyThreeAndSix:
    'Ein Helfer kann zu einem anderen Block gehören. Hier hilft ein Stein des Sechsers beim Dreier und ist rechtzeitig zurück.',
  levelSixAndEll: 'Sechser und L',
  whySixAndEll: 'So endet das volle Brett. Wer das Ende kennt, weiß, worauf er hinspielt.',

  chapterFullBoard: 'Das volle Brett',
  levelBlockByBlock: 'Block für Block',
  whyBlockByBlock: '32 Steine sind nur sechs Blöcke und ein letzter Sprung. Du kennst sie alle.',
  levelPlan: 'Nur der Plan',
  whyPlan:
    'Zwei Dreier öffnen die Mitte, drei Sechser räumen die Arme, von oben im Uhrzeigersinn. Zuletzt das L.',
  levelBareBoard: 'Ganz allein',
  whyBareBoard:
    'Springe von oben in die Mitte: der erste Dreier. Dann der Dreier rechts der Mitte, die Sechser oben, rechts, unten (ohne Platz) und das L.',

  chapterTriangle: 'Das Dreieck',
  levelSlopes: 'Über die Schrägen',
  whySlopes:
    'Hier springen Steine waagerecht und in beiden Schrägen. Jeder hat also bis zu sechs Nachbarn.',
  levelSweep: 'In einem Zug',
  whySweep: 'Mehr Richtungen ergeben längere Ketten. Ein Stein kann alle anderen nehmen.',
  levelCorner: 'Die Ecke',
  whyCorner:
    'Über eine Ecke kann nichts springen. Ein Stein dort muss selbst heraus, solange er einen Nachbarn hat.',
  levelInnerThree: 'Gedränge',
  whyInnerThree: 'Einzelne Steine am Rand sind am schwersten zu holen. Halte die Gruppe beisammen.',
  levelThreeCorners: 'Drei Ecken',
  whyThreeCorners:
    'Jeder Eckstein braucht einen Nachbarn, um herauszukommen. Befreie sie, bevor die weg sind.',
  levelFullTriangle: 'Das volle Dreieck',
  whyFullTriangle: 'Hole die Ecksteine früh heraus, denn dort kann sie keiner nehmen.',
  levelBackHome: 'Nach Hause',
  whyBackHome:
    'Ende im Loch, das zu Beginn leer war. Nur zwei Sprünge landen dort: Plane den letzten zuerst.',

  chapterFigures: 'Figuren',
  figureSword: 'Schwert',
  figureBird: 'Vogel',
  figureCrab: 'Krebs',
  figureRocket: 'Rakete',
  figureStar: 'Stern',
  figureCandlestick: 'Leuchter',
  figureSquare: 'Quadrat',
  figureArch: 'Bogen',
  figureMask: 'Maske',
  figureMoth: 'Falter',
  figureTower: 'Turm',
  whyFigures: 'Spiele ab hier auf Par. Gewinne zuerst, und suche dann Sprünge, die Ketten bilden.',
  whyOutliers:
    'Die äußersten Steine bleiben am leichtesten liegen. Kläre zuerst, wie jeder zurückkommt.',
  whyChains: 'Steine mit je einer Lücke dahinter sind ein Weg für eine Kette. Das spart Züge.',
  whyLastJump: 'Wenige Sprünge landen im Ring. Wähle den letzten und hebe zwei Steine dafür auf.',
  whyEuropean: 'Dieses Brett hat vier Löcher mehr. Sie öffnen neue Wege um die Ecken.',
  whyBlocksAgain:
    'Auch große Figuren verbergen Blöcke. Räumst du einen, bleibt ein kleineres Rätsel.',
  whyFirstJump: 'Die meisten ersten Sprünge verlieren hier. Sieh genau hin, bevor du springst.',
  whyLastFigure: '24 Steine und wenig Platz. Räume die Spitzen, bevor ihre Nachbarn weg sind.',
};
