<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ToWorker</name>
    <message>
        <source>my uncle has always been afraid of geese</source>
        <translation>我叔叔一直都很怕鹅</translation>
    </message>
    <message>
        <source>that was a rather long winter</source>
        <translation>那个冬天可真够长的</translation>
    </message>
    <message>
        <source>good task thank you very much</source>
        <translation>任务不错非常感谢</translation>
    </message>
    <message>
        <source>the green of seven because under</source>
        <translation>七的绿色因为在下面</translation>
    </message>
    <message>
        <source>i do not know what to write here</source>
        <translation>我不知道这里该写什么</translation>
    </message>
    <message>
        <source>we painted the fence twice last year</source>
        <translation>我们去年把篱笆刷了两遍</translation>
    </message>
    <message>
        <source>please %1</source>
        <translation>请%1</translation>
    </message>
    <message>
        <source>can you %1</source>
        <translation>你能不能%1</translation>
    </message>
    <message>
        <source>%1 please</source>
        <translation>%1，谢谢</translation>
    </message>
    <message>
        <source>i want to %1</source>
        <translation>我想%1</translation>
    </message>
    <message>
        <source>could you %1</source>
        <translation>麻烦你%1</translation>
    </message>
    <message>
        <source>and %1</source>
        <translation>以及%1</translation>
    </message>
    <message>
        <source>You will write short requests for a voice assistant or chatbot, and judge those of others. Your answers are stored with your worker id and the time that they took, and are used to train the assistant. Other workers see your requests, but not your id. Do not write anything personal: make up any names and numbers. You can stop at any time, and then get a code for the work that you did.</source>
        <translation>你将为语音助手或聊天机器人写一些简短的请求，并评判别人写的请求。你的回答会和你的工作者 ID、所用时间一起保存，用来训练助手。其他工作者能看到你写的请求，但看不到你的 ID。请不要写任何个人信息：姓名和号码请自己编。你可以随时停止，并为已完成的工作领取完成码。</translation>
    </message>
    <message>
        <source>Write what you would say to an assistant to get this done, in your own words. Mention each of the details in the order shown, and put its value in {braces}. Choose your own values: long ones are welcome.</source>
        <translation>要让助手办成这件事，你会怎么说？请用自己的话写下来。按所示顺序提到每项信息，并把具体内容放在{花括号}里。具体内容由你自己定，长一些也很好。</translation>
    </message>
    <message>
        <source>This request changes something. Put the new value in braces, and never the old one: “move my booking from Monday to {Friday}”.</source>
        <translation>这个请求是要修改某项内容。请把新内容放在花括号里，旧内容不要放：“把我的预订从周一改到{周五}”。</translation>
    </message>
    <message>
        <source>Would an assistant understand this as the request described? Each marked value must be of the kind that its label names. Small slips of spelling do not matter.</source>
        <translation>助手能把这句话理解成所描述的请求吗？每处标出的内容都必须符合其标签所说的类别。个别错别字没关系。</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>其中%1为</translation>
    </message>
    <message>
        <source>That is too long. Say it in at most %L1 characters.</source>
        <translation>太长了。请不要超过 %L1 个字符。</translation>
    </message>
    <message>
        <source>Write a whole request, with words of your own outside any braces.</source>
        <translation>请写出完整的请求，花括号外面也要有你自己的话。</translation>
    </message>
    <message>
        <source>Put a real value in the braces, instead of the word “%1”.</source>
        <translation>请在花括号里写具体的内容，不要写“%1”这个词。</translation>
    </message>
    <message>
        <source>“%1” is a value for “%2”, but it stands in the place of “%3”. Change the order or the value. If you do mean it, write {%3: %1}.</source>
        <translation>“%1”属于“%2”，却写在了“%3”的位置上。请调整顺序或换个内容。如果你确实是这个意思，请写成 {%3: %1}。</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of the language of this translation</comment>
        <translation>中文</translation>
    </message>
    <message>
        <source>This does not look like %1. Write it in that language, and check the spelling.</source>
        <translation>这看起来不像%1。请用这种语言来写，并检查有没有错别字。</translation>
    </message>
    <message>
        <source>This is too much like the example. Other values are not enough: say it in other words.</source>
        <translation>这和示例太像了。只换花括号里的内容不够，请换一种说法。</translation>
    </message>
    <message>
        <source>Somebody has already put it this way. Other values are not enough: change the words around them.</source>
        <translation>已经有人这样说过了。只换花括号里的内容不够，请改改前后的话。</translation>
    </message>
    <message>
        <source>A brace has no partner. Put one { before each value and one } after it, and no braces inside braces.</source>
        <translation>花括号没有配对。请在每项内容前加一个 {，后加一个 }，花括号里不要再套花括号。</translation>
    </message>
    <message>
        <source>A pair of braces is empty. Put a value in it, or take it out.</source>
        <translation>有一对花括号是空的。请填上内容，或者把它删掉。</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>，然后是 </translation>
    </message>
    <message>
        <source>This request is to have no details, so leave out the values and braces.</source>
        <translation>这个请求不需要具体信息，请去掉具体内容和花括号。</translation>
    </message>
    <message>
        <source>A value is missing, or lacks its {braces}. Give: %1.</source>
        <translation>少了一项内容，或者没加{花括号}。请写出：%1。</translation>
    </message>
    <message>
        <source>There are too many values in braces. Give only: %1.</source>
        <translation>花括号里的内容项数太多了。请只写：%1。</translation>
    </message>
    <message>
        <source>The values are in another order. Give: %1.</source>
        <translation>内容的顺序不对。请按这个顺序写：%1。</translation>
    </message>
    <message>
        <source>It is not clear which slot “%1” is for. Write {slot: %1}.</source>
        <translation>看不出“%1”属于哪一项。请写成 {slot: %1}，把 slot 换成那一项的名称。</translation>
    </message>
    <message>
        <source>Give only one value for “%1”.</source>
        <translation>“%1”只能写一个。</translation>
    </message>
    <message>
        <source>You have done all your tasks. Thank you!</source>
        <translation>你已完成全部任务。谢谢！</translation>
    </message>
    <message>
        <source>Thank you for your work.</source>
        <translation>感谢你的工作。</translation>
    </message>
    <message>
        <source>Too few of your answers were right to go on. Thank you for trying.</source>
        <translation>你答对的题太少，不能继续了。感谢你的参与。</translation>
    </message>
    <message>
        <source>There are no more tasks for you in this job. Thank you for your work.</source>
        <translation>这项工作没有更多任务给你了。感谢你的工作。</translation>
    </message>
    <message>
        <source>The job has ended. Thank you for coming.</source>
        <translation>这项工作已结束。感谢你的关注。</translation>
    </message>
    <message>
        <source>There is no work for you at the moment. There may be more later.</source>
        <translation>目前没有任务给你。稍后可能还会有。</translation>
    </message>
    <message>
        <source>That task ran out of time and went to somebody else.</source>
        <translation>那个任务已超时，交给别人了。</translation>
    </message>
    <message>
        <source>Your browser sent no proper key. Load the page again.</source>
        <translation>你的浏览器没有发送有效的密钥。请刷新页面。</translation>
    </message>
    <message>
        <source>This browser has not joined the job. Open your link again.</source>
        <translation>这个浏览器还没有加入这项工作。请重新打开你的链接。</translation>
    </message>
    <message>
        <source>This browser already works on the job as “%1”, and cannot take a second id.</source>
        <translation>这个浏览器已经在用“%1”做这项工作，不能再用第二个 ID。</translation>
    </message>
    <message>
        <source>This job needs a valid invitation. Open the whole link that you were sent.</source>
        <translation>这项工作需要有效的邀请。请打开你收到的完整链接。</translation>
    </message>
    <message>
        <source>This id or invitation is already in use in another browser. Go on there, or ask the requester to release it.</source>
        <translation>这个 ID 或邀请已在另一个浏览器中使用。请在那里继续，或请发布者解除绑定。</translation>
    </message>
    <message>
        <source>The job has all the workers that it can take.</source>
        <translation>这项工作的人数已满。</translation>
    </message>
    <message>
        <source>Type your worker id: up to 64 letters and digits, without spaces.</source>
        <translation>请输入你的工作者 ID：最多 64 个字母和数字，不含空格。</translation>
    </message>
    <message>
        <source>This cannot be used. Say it in other words.</source>
        <translation>这句话不能用。请换一种说法。</translation>
    </message>
    <message>
        <source>Test question %L1 of %L2</source>
        <translation>测试题：第 %L1 题，共 %L2 题</translation>
    </message>
    <message>
        <source>Task %L1 of up to %L2</source>
        <translation>第 %L1 个任务，最多 %L2 个</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of the language that the worker&apos;s page is translated into</comment>
        <translation>zh-Hans</translation>
    </message>
    <message>
        <source>ltr</source>
        <comment>rtl if that language is written from right to left</comment>
        <translation>ltr</translation>
    </message>
    <message>
        <source>Requests to an assistant</source>
        <translation>向助手提出请求</translation>
    </message>
    <message>
        <source>This page needs JavaScript.</source>
        <translation>本页面需要 JavaScript。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The server is not answering. Keep this page open: it will try again, and nothing is lost.</source>
        <translation>服务器没有响应。请不要关闭本页面：它会自动重试，内容不会丢失。</translation>
    </message>
    <message>
        <source>You will write short requests, as you would say them to an assistant, and check those that other people wrote.</source>
        <translation>你将像对助手说话那样写一些简短的请求，并检查别人写的请求。</translation>
    </message>
    <message>
        <source>This is a preview. Accept the HIT to begin.</source>
        <translation>这是预览。接受 HIT 后即可开始。</translation>
    </message>
    <message>
        <source>Before you begin</source>
        <translation>开始之前</translation>
    </message>
    <message>
        <source>Your worker id</source>
        <translation>你的工作者 ID</translation>
    </message>
    <message>
        <source>As it is on the site that pays you.</source>
        <translation>与付你报酬的网站上的 ID 一致。</translation>
    </message>
    <message>
        <source>I agree, begin</source>
        <translation>我同意，开始</translation>
    </message>
    <message>
        <source>A short test comes first. Those who pass it go on to the tasks.</source>
        <translation>先做一个小测试，通过后就可以做任务。</translation>
    </message>
    <message>
        <source>Write a request</source>
        <translation>写一个请求</translation>
    </message>
    <message>
        <source>Mention these, in this order</source>
        <translation>请按顺序提到以下各项</translation>
    </message>
    <message>
        <source>Mention no details this time, and use no braces.</source>
        <translation>这次不要提具体信息，也不要用花括号。</translation>
    </message>
    <message>
        <source>An example, not to copy</source>
        <translation>示例（请勿照抄）</translation>
    </message>
    <message>
        <source>Your request</source>
        <translation>你的请求</translation>
    </message>
    <message>
        <source>Put in braces</source>
        <translation>加上花括号</translation>
    </message>
    <message>
        <source>Select a value first.</source>
        <translation>请先选中一项内容。</translation>
    </message>
    <message>
        <source>not asked for</source>
        <translation>未要求此项</translation>
    </message>
    <message>
        <source>That looks fine.</source>
        <translation>看起来没问题。</translation>
    </message>
    <message>
        <source>Please change this, and submit again:</source>
        <translation>请修改后重新提交：</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Check a request</source>
        <translation>检查一个请求</translation>
    </message>
    <message>
        <source>The writer&apos;s task</source>
        <translation>对方的任务</translation>
    </message>
    <message>
        <source>Their request</source>
        <translation>对方写的请求</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>符合要求吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>符合</translation>
    </message>
    <message>
        <source>No: it asks for something else</source>
        <translation>不符合：说的是别的事</translation>
    </message>
    <message>
        <source>No: the wrong words are marked</source>
        <translation>不符合：标错了词</translation>
    </message>
    <message>
        <source>No: wrong language, or nonsense</source>
        <translation>不符合：语言不对，或不知所云</translation>
    </message>
    <message>
        <source>I am not sure</source>
        <translation>我不确定</translation>
    </message>
    <message>
        <source>Stop early</source>
        <translation>提前结束</translation>
    </message>
    <message>
        <source>All that you have submitted is saved, and your code will cover it.</source>
        <translation>你提交的内容都已保存，都会计入你的完成码。</translation>
    </message>
    <message>
        <source>Stop and get my code</source>
        <translation>结束并领取完成码</translation>
    </message>
    <message>
        <source>Your completion code</source>
        <translation>你的完成码</translation>
    </message>
    <message>
        <source>Hand it in where you found this job</source>
        <translation>请到你接这项工作的地方提交</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Submit the HIT</source>
        <translation>提交 HIT</translation>
    </message>
    <message>
        <source>Look for more work</source>
        <translation>查看有没有新任务</translation>
    </message>
    <message>
        <source>You cannot work on this now</source>
        <translation>你现在不能做这项工作</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%n annotation(s)</source>
        <translation>
            <numerusform>%n 次标注</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n judgment(s)</source>
        <translation>
            <numerusform>%n 次评判</numerusform>
        </translation>
    </message>
    <message>
        <source>Each row&apos;s label gets %1.</source>
        <translation>每行的标签需 %1。</translation>
    </message>
    <message>
        <source>Each row gets %1, and then %2 from other people.</source>
        <translation>每行需 %1，再由其他人进行 %2。</translation>
    </message>
    <message>
        <source>Each row gets %1.</source>
        <translation>每行需 %1。</translation>
    </message>
    <message>
        <source>%L1% confidence from weighted votes</source>
        <translation>加权投票的置信度达到 %L1%</translation>
    </message>
    <message>
        <source>%1 votes</source>
        <translation>得票 %1</translation>
    </message>
    <message>
        <source>It takes %L1% of right answers to pass.</source>
        <translation>正确率达到 %L1% 方可通过。</translation>
    </message>
    <message>
        <source>%L1% of the rows get a second annotation.</source>
        <translation>%L1% 的行会进行二次标注。</translation>
    </message>
    <message>
        <source>A label needs %1.</source>
        <translation>标签的采纳条件：%1。</translation>
    </message>
    <message>
        <source>No vote is asked for once it cannot matter.</source>
        <translation>投票不再影响结果时即停止征集。</translation>
    </message>
    <message>
        <source>Hidden checks: %L1 for every 100 rows.</source>
        <translation>暗测题：每 100 行 %L1 道。</translation>
    </message>
    <message>
        <source>It is for %1.</source>
        <translation>仅限 %1。</translation>
    </message>
    <message>
        <source>People must pass a qualifying round first.</source>
        <translation>须先通过资格测试。</translation>
    </message>
    <message>
        <source>“%1” has finished the qualifying round %2, and those answers are final</source>
        <translation>“%1”已完成资格测试 %2，其回答不可再更改</translation>
    </message>
    <message>
        <source>“%1” is not among the people of batch %2</source>
        <translation>“%1”不在批次 %2 的人员之列</translation>
    </message>
    <message>
        <source>“%1” has not passed a qualifying round, as batch %2 requires</source>
        <translation>“%1”尚未通过批次 %2 所要求的资格测试</translation>
    </message>
    <message>
        <source>“%1” is set aside, and gets no work from batch %2</source>
        <translation>“%1”已被搁置，不会从批次 %2 分到工作</translation>
    </message>
    <message numerus="yes">
        <source>With only %Ln gold row(s), there will be fewer checks than that.</source>
        <translation>
            <numerusform>只有 %Ln 个金标行，暗测题会少于此数。</numerusform>
        </translation>
    </message>
    <message>
        <source>This batch is for other people.</source>
        <translation>此批次是分配给其他人的。</translation>
    </message>
    <message>
        <source>Your votes are set aside, so there is no work for you. Ask the lead.</source>
        <translation>你的投票已被搁置，因此没有分配给你的工作。请联系负责人。</translation>
    </message>
    <message>
        <source>This batch opens once you have passed a qualifying round.</source>
        <translation>通过资格测试后，此批次才会对你开放。</translation>
    </message>
    <message>
        <source>You have passed this qualifying round, and your answers are final.</source>
        <translation>你已通过本次资格测试，回答不可再更改。</translation>
    </message>
    <message>
        <source>You have not passed this qualifying round. Your inbox shows what you missed.</source>
        <translation>你未通过本次资格测试。收件箱中列出了你答错的题。</translation>
    </message>
    <message>
        <source>“%1” is not a threshold. Give a share above 0 and at most 1, such as 2/3, 0.75 or 60%.</source>
        <translation>“%1”不是有效的阈值。请给出大于 0 且不超过 1 的比例，例如 2/3、0.75 或 60%。</translation>
    </message>
    <message>
        <source>all votes</source>
        <translation>全票</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1 must be from %L2 to %L3.</source>
        <translation>%1必须在 %L2 到 %L3 之间。</translation>
    </message>
    <message>
        <source>The number of parameters that “%1” uses</source>
        <translation>“%1”使用的参数数量</translation>
    </message>
    <message>
        <source>The longest sequence of “%1”</source>
        <translation>“%1”的最大序列长度</translation>
    </message>
    <message>
        <source>The most sequences of “%1”</source>
        <translation>“%1”的序列数上限</translation>
    </message>
    <message>
        <source>The number of values of “%1”</source>
        <translation>“%1”的值的数量</translation>
    </message>
    <message>
        <source>The number of intents</source>
        <translation>意图数量</translation>
    </message>
    <message>
        <source>The number of writers</source>
        <translation>撰写人数</translation>
    </message>
    <message>
        <source>The number of judges</source>
        <translation>评判人数</translation>
    </message>
    <message>
        <source>The price of a phrasing</source>
        <translation>每条说法的价格</translation>
    </message>
    <message>
        <source>The price of a judgment</source>
        <translation>每次评判的价格</translation>
    </message>
    <message>
        <source>The budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>The distance from the example</source>
        <translation>与示例的距离</translation>
    </message>
    <message>
        <source>The distance from earlier phrasings</source>
        <translation>与已有说法的距离</translation>
    </message>
    <message>
        <source>The number of questions</source>
        <translation>测试题数量</translation>
    </message>
    <message>
        <source>The number of questions to qualify</source>
        <translation>资格测试题数</translation>
    </message>
    <message>
        <source>The percentage of hidden checks</source>
        <translation>暗测题的百分比</translation>
    </message>
    <message>
        <source>The number of tasks for a worker</source>
        <translation>每名工作者的任务数</translation>
    </message>
    <message>
        <source>The minutes for a task</source>
        <translation>每个任务的分钟数</translation>
    </message>
    <message>
        <source>Cannot use the name “%1”: %2.</source>
        <translation>无法使用名称“%1”：%2。</translation>
    </message>
    <message>
        <source>A parameter of “%1” needs a name.</source>
        <translation>“%1”有一个参数需要命名。</translation>
    </message>
    <message>
        <source>“%1” has two parameters called “%2”. Rename one.</source>
        <translation>“%1”有两个名为“%2”的参数。请重命名其中一个。</translation>
    </message>
    <message>
        <source>Rename “%1”: a parameter&apos;s name cannot hold a brace or a colon.</source>
        <translation>请重命名“%1”：参数名不能包含花括号或冒号。</translation>
    </message>
    <message>
        <source>“%1” requires more parameters than its longest sequence can hold.</source>
        <translation>“%1”的必填参数超出了其最长序列的容量。</translation>
    </message>
    <message>
        <source>The example “%1” of “%2” does not fit its sequence. %3</source>
        <translation>“%2”的示例“%1”与其序列不符。%3</translation>
    </message>
    <message>
        <source>The question “%1” is about “%2”, which is no intent of the job.</source>
        <translation>测试题“%1”针对的“%2”不是此作业的意图。</translation>
    </message>
    <message>
        <source>The question “%1” cannot be read. %2</source>
        <translation>无法解析测试题“%1”。%2</translation>
    </message>
    <message>
        <source>Qualifying takes %L1 questions, and the job has %L2 different ones. Write more, or ask fewer.</source>
        <translation>资格测试需要 %L1 道题，而作业只有 %L2 道不同的题。请多写一些，或减少题数。</translation>
    </message>
    <message>
        <source>Give the job a name.</source>
        <translation>请为作业命名。</translation>
    </message>
    <message>
        <source>Name the domain that the phrasings are for.</source>
        <translation>请指定这些说法所属的领域。</translation>
    </message>
    <message>
        <source>An intent needs a name.</source>
        <translation>意图需要名称。</translation>
    </message>
    <message>
        <source>Two intents are called “%1”. Rename one.</source>
        <translation>有两个名为“%1”的意图。请重命名其中一个。</translation>
    </message>
    <message>
        <source>Add or tick at least one intent.</source>
        <translation>请至少添加或勾选一个意图。</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>No sequence can hold all the required parameters. Allow longer ones, or require fewer.</source>
        <translation>没有序列能容纳所有必填参数。请允许更长的序列，或减少必填参数。</translation>
    </message>
    <message>
        <source>Asks for %1 of the sequences (%2 in all).</source>
        <translation>将征集 %1 个序列（共 %2 个）。</translation>
    </message>
    <message>
        <source>Covered: %L1 of %L2 parameters, and %L3 of %L4 ordered pairs.</source>
        <translation>已覆盖：%L2 个参数中的 %L1 个，%L4 个有序对中的 %L3 个。</translation>
    </message>
    <message>
        <source>%L1 sequences would cover all.</source>
        <translation>%L1 个序列即可全部覆盖。</translation>
    </message>
    <message>
        <source>The examples need a value for: %1.</source>
        <translation>示例需要以下参数的值：%1。</translation>
    </message>
    <message>
        <source>Sequences: %1. Phrasings: %2. Judgments: %3. That costs %4</source>
        <translation>序列：%1。说法：%2。评判：%3。费用为 %4</translation>
    </message>
    <message>
        <source>, and about %1 more for questions.</source>
        <translation>，测试题另需约 %1。</translation>
    </message>
    <message>
        <source>.</source>
        <translation>。</translation>
    </message>
    <message>
        <source>It takes at least %L1 workers.</source>
        <translation>至少需要 %L1 名工作者。</translation>
    </message>
    <message>
        <source>It is over the budget.</source>
        <translation>已超出预算。</translation>
    </message>
    <message>
        <source>about %L1 × 10^%2</source>
        <translation>约 %L1 × 10^%2</translation>
    </message>
    <message>
        <source>Too short or too long</source>
        <translation>过短或过长</translation>
    </message>
    <message>
        <source>Braces</source>
        <translation>花括号</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Value of another slot</source>
        <translation>属于其他槽位的值</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Like the example</source>
        <translation>与示例雷同</translation>
    </message>
    <message>
        <source>Like an earlier phrasing</source>
        <translation>与已有说法雷同</translation>
    </message>
    <message>
        <source>Sampling the traffic</source>
        <translation>正在对流量抽样</translation>
    </message>
    <message>
        <source>Grouping like utterances</source>
        <translation>正在对相似语句分组</translation>
    </message>
    <message>
        <source>Generating rows</source>
        <translation>正在生成行</translation>
    </message>
    <message>
        <source>brackets and rules are nested more than %1 deep</source>
        <translation>括号和规则的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>a template needs a line such as [domain/intent] above it</source>
        <translation>模板上方需要有形如 [domain/intent] 的一行</translation>
    </message>
    <message>
        <source>the grammar has no line such as [domain/intent]</source>
        <translation>文法中没有形如 [domain/intent] 的行</translation>
    </message>
    <message>
        <source>there is no rule &lt;%1&gt;</source>
        <translation>规则 &lt;%1&gt; 不存在</translation>
    </message>
    <message>
        <source>the intent has no templates</source>
        <translation>该意图没有模板</translation>
    </message>
    <message>
        <source>a name is missing</source>
        <translation>缺少名称</translation>
    </message>
    <message>
        <source>an intent starts with a line such as [domain/intent]</source>
        <translation>意图应以形如 [domain/intent] 的一行开头</translation>
    </message>
    <message>
        <source>the grammar has more than %L1 intents</source>
        <translation>文法中的意图超过 %L1 个</translation>
    </message>
    <message>
        <source>the rule &lt;%1&gt; is defined in line %2 already</source>
        <translation>规则 &lt;%1&gt; 已在第 %2 行定义</translation>
    </message>
    <message>
        <source>a “%1” is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>braces hold the name of a slot; put its values in a rule</source>
        <translation>花括号内应为槽位名称；请把它的值写在规则中</translation>
    </message>
    <message>
        <source>the grammar has more than %L1 slots</source>
        <translation>文法中的槽位超过 %L1 个</translation>
    </message>
    <message>
        <source>a “%1” closes nothing; write \%1 for the character itself</source>
        <translation>“%1”没有对应的起始符号；要表示该字符本身，请写 \%1</translation>
    </message>
    <message>
        <source>a rule leads back to itself</source>
        <translation>有规则循环引用了自身</translation>
    </message>
    <message>
        <source>the slot {%1} has another slot inside it</source>
        <translation>槽位 {%1} 内含有另一个槽位</translation>
    </message>
    <message>
        <source>this can expand to more than %L1 characters</source>
        <translation>展开后可能超过 %L1 个字符</translation>
    </message>
    <message>
        <source>a grammar can have %L1 bytes</source>
        <translation>文法最多为 %L1 字节</translation>
    </message>
    <message>
        <source>the slot {%1} has no rule, no value list and no labelled value</source>
        <translation>槽位 {%1} 没有规则、值列表或已标注的值</translation>
    </message>
    <message>
        <source>an entry is longer than %1 characters</source>
        <translation>有条目超过 %1 个字符</translation>
    </message>
    <message>
        <source>an entry holds a tab, a line break or another control character</source>
        <translation>有条目包含制表符、换行符或其他控制字符</translation>
    </message>
    <message>
        <source>the list has more than %L1 lines</source>
        <translation>列表超过 %L1 行</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 为空。</translation>
    </message>
    <message>
        <source>a line needs two synonyms or more, with commas between them</source>
        <translation>每行至少需要两个同义词，用逗号分隔</translation>
    </message>
    <message>
        <source>There is no slot “%1” for the values of %2.</source>
        <translation>没有可用于 %2 中各值的槽位“%1”。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>%1 has no values for a slot of this project.</source>
        <translation>%1 中没有本项目任何槽位的值。</translation>
    </message>
    <message>
        <source>Say which slot the values of %1 are for, or name the file after it.</source>
        <translation>请指明 %1 中的值属于哪个槽位，或以该槽位命名文件。</translation>
    </message>
    <message>
        <source>a list can hold %L1 values</source>
        <translation>一个列表最多容纳 %L1 个值</translation>
    </message>
    <message>
        <source>a line of a GeoNames table has %1 columns</source>
        <translation>GeoNames 表的每行应有 %1 列</translation>
    </message>
    <message>
        <source>the table needs a header that names the column of values “value”, or after its slot</source>
        <translation>表格需要表头，并将值所在的列命名为“value”或其槽位的名称</translation>
    </message>
    <message>
        <source>there is no slot “%1”</source>
        <translation>槽位“%1”不存在</translation>
    </message>
    <message>
        <source>Phrase swaps</source>
        <translation>短语替换</translation>
    </message>
    <message>
        <source>Reordering</source>
        <translation>调整语序</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>同义词</translation>
    </message>
    <message>
        <source>Other values</source>
        <translation>其他值</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>开头语</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>结尾语</translation>
    </message>
    <message>
        <source>Letter swaps</source>
        <translation>字母对调</translation>
    </message>
    <message>
        <source>Keyboard typos</source>
        <translation>键盘误击</translation>
    </message>
    <message>
        <source>There is no enrichment “%1”. The kinds are %2.</source>
        <translation>没有名为“%1”的数据增强。可用的类型有 %2。</translation>
    </message>
    <message>
        <source>Errors cost more</source>
        <translation>错误代价更高</translation>
    </message>
    <message>
        <source>Unknowns cost more</source>
        <translation>拒识代价更高</translation>
    </message>
    <message>
        <source>Both cost the same</source>
        <translation>两者代价相同</translation>
    </message>
    <message>
        <source>A cost is a number from 0 to %L1.</source>
        <translation>代价应为 0 到 %L1 之间的数。</translation>
    </message>
    <message>
        <source>The predictions have more than %L1 different names. Do those columns hold intents?</source>
        <translation>预测中有超过 %L1 个不同的名称。这些列里确实是意图吗？</translation>
    </message>
    <message>
        <source>A learning curve needs two intents or more, with a few labelled rows each.</source>
        <translation>学习曲线至少需要两个意图，且每个意图都有若干已标注的行。</translation>
    </message>
    <message>
        <source>Training %1 models</source>
        <translation>正在训练 %1 个模型</translation>
    </message>
    <message>
        <source>Training model %1 of %2</source>
        <translation>正在训练第 %1 个模型，共 %2 个</translation>
    </message>
    <message>
        <source>Preparing the corpus</source>
        <translation>正在准备语料库</translation>
    </message>
    <message>
        <source>%1 must be from 1 to %2.</source>
        <translation>%1必须在 1 到 %2 之间。</translation>
    </message>
    <message>
        <source>The number of first labels</source>
        <translation>初始标签数</translation>
    </message>
    <message>
        <source>The size of a batch</source>
        <translation>批次大小</translation>
    </message>
    <message>
        <source>The number of rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>The number of seeds</source>
        <translation>随机种子数</translation>
    </message>
    <message>
        <source>The noise must be from 0 to 100% of the rows.</source>
        <translation>噪声必须在行数的 0 到 100% 之间。</translation>
    </message>
    <message>
        <source>There is no strategy “%1”. The strategies are %2.</source>
        <translation>没有名为“%1”的策略。可用的策略有 %2。</translation>
    </message>
    <message>
        <source>The corpus has no intent “%1”. That domain has these: %2.</source>
        <translation>语料库中没有意图“%1”。该领域的意图有：%2。</translation>
    </message>
    <message>
        <source>The corpus has no domain “%1”. It has these: %2.</source>
        <translation>语料库中没有领域“%1”。现有的领域：%2。</translation>
    </message>
    <message>
        <source>“%1” has too few distinct training rows (%2) to start with %3 labels and leave any to pick. Start with fewer.</source>
        <translation>“%1”的不重复训练行太少（%2 行），以 %3 个标签起步就没有剩余可供挑选。请减少初始标签数。</translation>
    </message>
    <message>
        <source>None of the test rows is in “%1”, so nothing could be measured.</source>
        <translation>没有测试行属于“%1”，因此无法评测。</translation>
    </message>
    <message>
        <source>The corpus has no labelled training rows, and a simulation needs labels to hide.</source>
        <translation>语料库中没有已标注的训练行，而模拟需要可供隐藏的标签。</translation>
    </message>
    <message>
        <source>Strategies × targets × seeds × rounds is %1, and may be at most %2.</source>
        <translation>策略数 × 目标数 × 随机种子数 × 轮数为 %1，但不得超过 %2。</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>正在模拟</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>正在训练</translation>
    </message>
    <message>
        <source>this is not an OpenAPI description, which has the key “openapi” or “swagger”</source>
        <translation>这不是 OpenAPI 描述，缺少键“openapi”或“swagger”</translation>
    </message>
    <message>
        <source>the version is “%1”, and Gleaner reads OpenAPI 2, 3.0 and 3.1</source>
        <translation>版本为“%1”，而 Gleaner 可读取 OpenAPI 2、3.0 和 3.1</translation>
    </message>
    <message>
        <source>an empty “%1” is left out.</source>
        <translation>已排除空的“%1”。</translation>
    </message>
    <message>
        <source>the description has more than %L1 operations</source>
        <translation>描述中的操作超过 %L1 个</translation>
    </message>
    <message>
        <source>webhooks are left out, since no person asks for them.</source>
        <translation>已排除 webhook，因为不会有人请求它们。</translation>
    </message>
    <message>
        <source>the description has no operations under “paths”</source>
        <translation>描述的“paths”下没有操作</translation>
    </message>
    <message>
        <source>Reading the API description</source>
        <translation>正在读取 API 描述</translation>
    </message>
    <message>
        <source>only its first %1 fields are read</source>
        <translation>只读取了其前 %1 个字段</translation>
    </message>
    <message>
        <source>a parameter without a name is left out.</source>
        <translation>已排除一个没有名称的参数。</translation>
    </message>
    <message>
        <source>only the first %1 values of “%2” are read</source>
        <translation>只读取了“%2”的前 %1 个值</translation>
    </message>
    <message>
        <source>only %1 of its required fields stay required, since nobody says more at once</source>
        <translation>其必填字段中只有 %1 个仍为必填，因为没人会一次说更多</translation>
    </message>
    <message>
        <source>only %1 of its fields are ticked</source>
        <translation>只勾选了其 %1 个字段</translation>
    </message>
    <message>
        <source>schemas build on each other more than %1 deep</source>
        <translation>schema 之间的依赖超过 %1 层</translation>
    </message>
    <message>
        <source>it leads only to further references</source>
        <translation>它只指向更多的引用</translation>
    </message>
    <message>
        <source>with its references and aliases written out, the description has more than %L1 parts; take out the paths that you do not need</source>
        <translation>展开引用和别名后，描述超过 %L1 个部分；请删去不需要的路径</translation>
    </message>
    <message>
        <source>There are more notes than can be listed.</source>
        <translation>提示过多，无法全部列出。</translation>
    </message>
    <message>
        <source>the file has nothing of that name</source>
        <translation>文件中没有该名称的内容</translation>
    </message>
    <message>
        <source>remote references are never fetched; save the file beside the description, and refer to that</source>
        <translation>不会获取远程引用；请将该文件保存在描述文件旁，再引用它</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>该文件不存在</translation>
    </message>
    <message>
        <source>the file is hidden, or more than one folder above the description</source>
        <translation>该文件是隐藏文件，或位于描述文件的上一级文件夹之外</translation>
    </message>
    <message>
        <source>only ordinary files that end in .yaml, .yml or .json are read</source>
        <translation>只读取以 .yaml、.yml 或 .json 结尾的普通文件</translation>
    </message>
    <message>
        <source>the description has more than %L1 files</source>
        <translation>描述包含的文件超过 %L1 个</translation>
    </message>
    <message>
        <source>“%1” is left out: %2.</source>
        <translation>已排除“%1”：%2。</translation>
    </message>
    <message>
        <source>the description is nested more than %1 deep</source>
        <translation>描述的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the description has more than %L1 keys and values</source>
        <translation>描述中的键和值超过 %L1 个</translation>
    </message>
    <message>
        <source>a value is longer than %1 MiB</source>
        <translation>有值超过 %1 MiB</translation>
    </message>
    <message>
        <source>an alias has no anchor, or stands inside its own anchor; use $ref for a cycle</source>
        <translation>有别名缺少锚点，或位于自己的锚点之内；循环引用请使用 $ref</translation>
    </message>
    <message>
        <source>the description is larger than %1 MiB</source>
        <translation>描述大于 %1 MiB</translation>
    </message>
    <message>
        <source>broken JSON: %1</source>
        <translation>JSON 格式错误：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s) only answer a question for a slot, and were left out.</source>
        <translation>
            <numerusform>%Ln 条样本只是对槽位提问的回答，已排除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the skill are no part of its model, and were passed over.</source>
        <translation>
            <numerusform>技能中有 %Ln 个文件不属于其模型，已跳过。</numerusform>
        </translation>
    </message>
    <message>
        <source>a sample must be a text, in an intent that has a “name”</source>
        <translation>样本必须是文本，且所在意图须有“name”</translation>
    </message>
    <message>
        <source>braces must hold a slot, as {Slot} or {words|Slot}</source>
        <translation>花括号内必须是槽位，形如 {Slot} 或 {words|Slot}</translation>
    </message>
    <message>
        <source>expected an Alexa model with a list of “intents”</source>
        <translation>应为含“intents”列表的 Alexa 模型</translation>
    </message>
    <message>
        <source>the line must start with the name of an intent</source>
        <translation>该行必须以意图名称开头</translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) became placeholders. Their words are among the values of the slot&apos;s type, unless that is one of Amazon&apos;s.</source>
        <translation>
            <numerusform>%Ln 个片段已变为占位符。其词语已列入槽位类型的值，Amazon 内置类型除外。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) give the same sample as another. It is written once.</source>
        <translation>
            <numerusform>%Ln 行生成的样本与其他行相同，只写入一次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were left out, since Alexa refuses a sample with digits, without words, or with a search query that is alone or beside another slot.</source>
        <translation>
            <numerusform>已排除 %Ln 行，因为 Alexa 不接受含数字、不含词语，或搜索查询单独出现或与其他槽位并存的样本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) lost the symbols that Alexa refuses, or got spaces around slots.</source>
        <translation>
            <numerusform>%Ln 条文本已去掉 Alexa 不接受的符号，或在槽位两侧加了空格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) are plain words, since Amazon&apos;s own intents take no slots.</source>
        <translation>
            <numerusform>%Ln 个片段已写为普通词语，因为 Amazon 内置意图不带槽位。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln slot value(s) are longer than Alexa&apos;s 140 characters, and were left out.</source>
        <translation>
            <numerusform>%Ln 个槽位值超过 Alexa 的 140 字符上限，已排除。</numerusform>
        </translation>
    </message>
    <message>
        <source>an utterance needs a “text”, a name as “intent” and a list as “entities”</source>
        <translation>语句需要有“text”，且“intent”为名称、“entities”为列表</translation>
    </message>
    <message>
        <source>offsets in “%1” cannot be read; export the project with Utf16CodeUnit as its stringIndexType</source>
        <translation>无法读取以“%1”计的偏移量；导出项目时请将 stringIndexType 设为 Utf16CodeUnit</translation>
    </message>
    <message>
        <source>an entity needs whole numbers as “offset” and “length”</source>
        <translation>实体的“offset”和“length”须为整数</translation>
    </message>
    <message>
        <source>expected a CLU project with “utterances” among its “assets”, or a list of utterances</source>
        <translation>应为“assets”中含“utterances”的 CLU 项目，或语句列表</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are longer than the 500 characters of CLU, and were left out.</source>
        <translation>
            <numerusform>%Ln 行超过 CLU 的 500 字符上限，已排除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) repeat a text, which CLU refuses. The first was kept.</source>
        <translation>
            <numerusform>%Ln 行的文本重复，CLU 不接受。已保留第一条。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>CLU takes 50,000 utterances, 500 intents, 350 entities and 20 regular expressions. The file has %Ln too many.</source>
        <translation>
            <numerusform>CLU 最多接受 50,000 条语句、500 个意图、350 个实体和 20 个正则表达式。此文件超出 %Ln 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds no intents of a %2 agent. Name the zip that Dialogflow exports, or its folder.</source>
        <translation>%1 中没有 %2 代理的意图。请指定 Dialogflow 导出的 zip 或其文件夹。</translation>
    </message>
    <message>
        <source>expected a JSON object, in { }</source>
        <translation>应为用 { } 括起的 JSON 对象</translation>
    </message>
    <message>
        <source>expected a list of training phrases or entity entries</source>
        <translation>应为训练短语或实体条目的列表</translation>
    </message>
    <message>
        <source>%1 is Dialogflow CX&apos;s binary export, which only Dialogflow reads. Export the agent again with the data format “JSON”.</source>
        <translation>%1 是 Dialogflow CX 的二进制导出文件，只有 Dialogflow 能读取。请以“JSON”数据格式重新导出代理。</translation>
    </message>
    <message>
        <source>%1 holds several agents. To write back, import each from its own folder.</source>
        <translation>%1 包含多个代理。若要写回，请从各自的文件夹分别导入。</translation>
    </message>
    <message>
        <source>%1 has no agent.json. Only a whole agent can be written back.</source>
        <translation>%1 中没有 agent.json。只有完整的代理才能写回。</translation>
    </message>
    <message>
        <source>%1 has no training phrase at “%2” any more. Import it again.</source>
        <translation>%1 的“%2”处已没有训练短语。请重新导入。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln regular expression(s) are not valid in Dialogflow, and were left out.</source>
        <translation>
            <numerusform>%Ln 个正则表达式在 Dialogflow 中无效，已排除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) are no part of the Dialogflow agent, and were passed over.</source>
        <translation>
            <numerusform>%Ln 个文件不属于该 Dialogflow 代理，已跳过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln phrase(s) of an older layout were passed over, since their intent has a newer file of phrases.</source>
        <translation>
            <numerusform>已跳过 %Ln 条旧版结构的短语，因为其意图有更新的短语文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s) have responses, which stay in the agent.</source>
        <translation>
            <numerusform>%Ln 个意图带有回复，这些回复保留在代理中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s) need or set contexts, which stay in the agent.</source>
        <translation>
            <numerusform>%Ln 个意图需要或会设置上下文，这些上下文保留在代理中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) hold flows, responses or settings, and no phrases.</source>
        <translation>
            <numerusform>%Ln 个文件包含流程、回复或设置，没有短语。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a list</source>
        <translation>“%1”不是列表</translation>
    </message>
    <message>
        <source>a training phrase needs “%1”, a list of objects with its text</source>
        <translation>训练短语需要“%1”，即包含其文本的对象列表</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) are longer than Dialogflow allows. They were written whole.</source>
        <translation>
            <numerusform>%Ln 条文本超过 Dialogflow 允许的长度，仍已完整写入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are past the 2,000 that Dialogflow allows an intent. They were written too.</source>
        <translation>
            <numerusform>%Ln 行超出 Dialogflow 每个意图 2,000 行的上限，仍已写入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dialogflow does not know the language “%1”.</source>
        <translation>Dialogflow 不支持语言“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln reference(s) to other files were not followed. Import those files too, or their folder.</source>
        <translation>
            <numerusform>未跟随 %Ln 处对其他文件的引用。请一并导入这些文件或其文件夹。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) with an answer have no intent, and were left out.</source>
        <translation>
            <numerusform>%Ln 个带答案的问题没有意图，已排除。</numerusform>
        </translation>
    </message>
    <message>
        <source>expected a definition such as “@ ml city”</source>
        <translation>应为形如“@ ml city”的定义</translation>
    </message>
    <message>
        <source>expected “# intent”, “- utterance”, “@ definition” or “&gt; comment”</source>
        <translation>应为“# intent”、“- utterance”、“@ definition”或“&gt; comment”</translation>
    </message>
    <message>
        <source>an answer that starts with ``` is never closed</source>
        <translation>以 ``` 开头的答案没有闭合</translation>
    </message>
    <message>
        <source>expected the name of an intent after “#”</source>
        <translation>“#”之后应为意图名称</translation>
    </message>
    <message>
        <source>the utterance has no “# intent” above it</source>
        <translation>该语句上方没有“# intent”</translation>
    </message>
    <message>
        <source>the item stands below a definition that has no list; repeat its “# intent” above it</source>
        <translation>该项位于一个没有列表的定义之下；请在其上方重写一遍所属的“# intent”</translation>
    </message>
    <message>
        <source>a brace has no partner; write {@entity=words} for a span, and \{ or \} for a brace in the text</source>
        <translation>花括号没有配对；片段请写成 {@entity=words}，文本中的花括号请写成 \{ 或 \}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) are counted in words and punctuation marks, as LUIS did before schema 2. Check a few, since LUIS may have cut words differently.</source>
        <translation>
            <numerusform>%Ln 个片段按词和标点计位，这是 LUIS 在 schema 2 之前的做法。LUIS 的分词可能不同，请抽查几个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) ended just past their text, and were shortened. In LUIS a span&apos;s end is its last character, so check the others.</source>
        <translation>
            <numerusform>%Ln 个片段的终点刚好超出文本，已缩短。在 LUIS 中片段的终点是其最后一个字符，请检查其他片段。</numerusform>
        </translation>
    </message>
    <message>
        <source>an entity needs whole numbers as “startPos” and “endPos”</source>
        <translation>实体的“startPos”和“endPos”须为整数</translation>
    </message>
    <message>
        <source>the entity counts tokens, but “tokenizedText” does not spell the text</source>
        <translation>该实体按词元计位，但“tokenizedText”与文本不符</translation>
    </message>
    <message>
        <source>the entity from %1 to %2 is out of range</source>
        <translation>从 %1 到 %2 的实体超出范围</translation>
    </message>
    <message>
        <source>expected a LUIS app with a list of “utterances”, or such a list</source>
        <translation>应为含“utterances”列表的 LUIS 应用，或这样的列表</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lookup table(s) name a file that is not among those imported, and were left out. Import the whole folder.</source>
        <translation>
            <numerusform>%Ln 个查找表指向的文件不在导入之列，已排除。请导入整个文件夹。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of examples lie outside the bot&apos;s training data, and were passed over. Import them on their own.</source>
        <translation>
            <numerusform>%Ln 个示例文件不在机器人的训练数据之内，已跳过。请单独导入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) in the bot&apos;s folder are not Rasa&apos;s, and were passed over.</source>
        <translation>
            <numerusform>机器人文件夹中有 %Ln 个文件不是 Rasa 文件，已跳过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s) have a miswritten mark, such as a space before its brace. They were read as Rasa reads them, so check them.</source>
        <translation>
            <numerusform>%Ln 个示例的标记书写有误，例如花括号前有空格。已按 Rasa 的方式读取，请检查。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) are no item of an intent or a list, and were left out.</source>
        <translation>
            <numerusform>%Ln 行不是意图或列表中的项，已排除。</numerusform>
        </translation>
    </message>
    <message>
        <source>expected “rasa_nlu_data”, or a list of examples</source>
        <translation>应为“rasa_nlu_data”或示例列表</translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) cover their value only if an emoji counts as two characters, and were read that way.</source>
        <translation>
            <numerusform>%Ln 个片段只有在表情符号计为两个字符时才能对上其值，已按此方式读取。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) have offsets that are missing or outside the text, and were put where their value stands.</source>
        <translation>
            <numerusform>%Ln 个片段的偏移量缺失或超出文本，已放到其值所在的位置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) cut a word and miss their value, which stands elsewhere in the text. They were read as they are, so check them.</source>
        <translation>
            <numerusform>%Ln 个片段切断了词语且未对上其值，该值位于文本的其他位置。已按原样读取，请检查。</numerusform>
        </translation>
    </message>
    <message>
        <source>“entities” is not a list</source>
        <translation>“entities”不是列表</translation>
    </message>
    <message>
        <source>an entity needs whole numbers as “start” and “end”</source>
        <translation>实体的“start”和“end”须为整数</translation>
    </message>
    <message>
        <source>the example has more than %L1 characters or entities</source>
        <translation>该示例的字符或实体超过 %L1 个</translation>
    </message>
    <message>
        <source>“intent” is a list, not a name</source>
        <translation>“intent”是列表，而不是名称</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) would begin a comment or a heading in Markdown. A space was put into that sign.</source>
        <translation>
            <numerusform>%Ln 条文本在 Markdown 中会被当作注释或标题的开头。已在该符号中插入空格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln heading(s) do not have the form “## intent:name”. As in Rasa, the items under them belong to the section above.</source>
        <translation>
            <numerusform>%Ln 个标题不符合“## intent:name”的形式。与 Rasa 一样，其下的项归入上一节。</numerusform>
        </translation>
    </message>
    <message>
        <source>a heading with a colon must name an intent, synonym, regex or lookup</source>
        <translation>带冒号的标题必须指明 intent、synonym、regex 或 lookup</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) begin or end with spaces or line breaks, which Rasa strips. They were written without.</source>
        <translation>
            <numerusform>%Ln 条文本的首尾有空格或换行，Rasa 会将其去除。写入时已去掉。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) hold a “]”, which Rasa cannot mark. Their words were written without the mark.</source>
        <translation>
            <numerusform>%Ln 个片段含有“]”，Rasa 无法标记。已写入其词语，但不带标记。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) have square brackets that Rasa 2 would take for a mark. They were written with round ones.</source>
        <translation>
            <numerusform>%Ln 条文本含有会被 Rasa 2 当作标记的方括号。已改用圆括号写入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) have a detail of a type that Rasa does not allow. It was written as a string.</source>
        <translation>
            <numerusform>%Ln 个片段的某项属性是 Rasa 不允许的类型。已写为字符串。</numerusform>
        </translation>
    </message>
    <message>
        <source>the entity after “%1” is not JSON: %2</source>
        <translation>“%1”之后的实体不是 JSON：%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed example(s) had entities that overlap. They now have only the spans that Gleaner holds.</source>
        <translation>
            <numerusform>%Ln 个已更改的示例原有重叠的实体。现在只保留 Gleaner 中的片段。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds no examples for Rasa.</source>
        <translation>%1 中没有 Rasa 示例。</translation>
    </message>
    <message>
        <source>Cannot change %1 without harm to the rest of it. Anchors, brackets around its blocks or uneven indentation can be the cause.</source>
        <translation>无法在不破坏其余内容的情况下更改 %1。原因可能是锚点、块外的括号或缩进不一致。</translation>
    </message>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>%1 在读取之后已被更改。</translation>
    </message>
    <message numerus="yes">
        <source>Rasa has no place for the entity or the language of %Ln list(s).</source>
        <translation>
            <numerusform>Rasa 无法保存 %Ln 个列表的实体或语言。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write %1: Rasa no longer reads Markdown. Choose a name that ends in .yml.</source>
        <translation>无法写入 %1：Rasa 已不再读取 Markdown。请使用以 .yml 结尾的名称。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) hold stories, responses or settings, and no examples.</source>
        <translation>
            <numerusform>%Ln 个文件包含故事、回复或设置，没有示例。</numerusform>
        </translation>
    </message>
    <message>
        <source>this describes an API, and has no utterances; add its intents to a crowd job instead</source>
        <translation>这是 API 描述文件，不含语句；请改为将其意图添加到众包作业</translation>
    </message>
    <message>
        <source>there is no key “nlu”, so this is not Rasa&apos;s training data</source>
        <translation>没有键“nlu”，因此这不是 Rasa 的训练数据</translation>
    </message>
    <message>
        <source>the block has “%1” twice; a dash may be missing</source>
        <translation>该块中“%1”出现了两次；可能缺少短横线</translation>
    </message>
    <message>
        <source>a block must name an intent, synonym, regex or lookup</source>
        <translation>块必须指明 intent、synonym、regex 或 lookup</translation>
    </message>
    <message>
        <source>“%1” needs “examples”, as lines or as a list</source>
        <translation>“%1”需要“examples”，可以是多行文本或列表</translation>
    </message>
    <message>
        <source>an example in a list needs one “text”; a “|” may be missing after “examples:”</source>
        <translation>列表中的示例需要一个“text”；“examples:”之后可能缺少“|”</translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s) have no utterances, and were left out.</source>
        <translation>
            <numerusform>%Ln 个意图没有语句，已排除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln prebuilt entities, phrase lists, ids of values or prompts were left out.</source>
        <translation>
            <numerusform>已排除 %Ln 个预构建实体、短语列表、值 ID 或提示语。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln negative(s) went under the service&apos;s own intent for what it cannot serve.</source>
        <translation>
            <numerusform>%Ln 个负例已归入该服务用于无法处理的请求的内置意图。</numerusform>
        </translation>
    </message>
    <message>
        <source>an utterance needs a list as “data”, with a “text” in each part</source>
        <translation>语句的“data”须为列表，且每个部分都有“text”</translation>
    </message>
    <message>
        <source>expected a Snips dataset with “intents”, or utterances under the name of each intent</source>
        <translation>应为含“intents”的 Snips 数据集，或列在各意图名称之下的语句</translation>
    </message>
    <message>
        <source>an utterance that starts with a bracket or holds “: ” needs quotes</source>
        <translation>以方括号开头或含有“: ”的语句需要加引号</translation>
    </message>
    <message>
        <source>brackets must hold a slot, as [slot] or [slot:entity](words)</source>
        <translation>方括号内必须是槽位，形如 [slot] 或 [slot:entity](words)</translation>
    </message>
    <message>
        <source>a document needs a “name”, and must be an entity or an intent with a list of “utterances”</source>
        <translation>文档需要有“name”，且必须是实体或含“utterances”列表的意图</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>%1 is larger than its archive says.</source>
        <translation>%1 比压缩包中声明的大。</translation>
    </message>
    <message>
        <source>Cannot read the folder %1.</source>
        <translation>无法读取文件夹 %1。</translation>
    </message>
    <message>
        <source>%1 has folders more than %2 deep.</source>
        <translation>%1 的文件夹层级超过 %2 层。</translation>
    </message>
    <message>
        <source>%1 is a zip archive that is damaged or cut short.</source>
        <translation>%1 是已损坏或不完整的 zip 压缩包。</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 GiB.</source>
        <translation>%1 解压后超过 %2 GiB。</translation>
    </message>
    <message>
        <source>%1 holds more than %L2 files.</source>
        <translation>%1 包含的文件超过 %L2 个。</translation>
    </message>
    <message>
        <source>%1 has changed since it was compared. Nothing was written.</source>
        <translation>%1 在比较之后已被更改。未写入任何内容。</translation>
    </message>
    <message>
        <source>its encoding, %1, lacks a character of the new examples</source>
        <translation>其编码 %1 无法表示新示例中的某个字符</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a file in it</source>
        <translation>“%1”不能用作其中的文件名</translation>
    </message>
    <message>
        <source>its encoding would change more than the examples; save it as UTF-8</source>
        <translation>其编码会导致示例以外的内容也被更改；请将其保存为 UTF-8</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation>必须是 true 或 false</translation>
    </message>
    <message>
        <source>it must be a whole number</source>
        <translation>必须是整数</translation>
    </message>
    <message>
        <source>it must be a number</source>
        <translation>必须是数字</translation>
    </message>
    <message>
        <source>it must be a text</source>
        <translation>必须是文本</translation>
    </message>
    <message>
        <source>it must be a share, such as &quot;2/3&quot;</source>
        <translation>必须是比例，例如 &quot;2/3&quot;</translation>
    </message>
    <message>
        <source>it must be a list</source>
        <translation>必须是列表</translation>
    </message>
    <message>
        <source>it must be an object</source>
        <translation>必须是对象</translation>
    </message>
    <message>
        <source>the key “%1” is unknown</source>
        <translation>未知的键“%1”</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: at “%2”: %3</source>
        <translation>%1：在“%2”处：%3</translation>
    </message>
    <message>
        <source>a sequence names “%1”, which is no parameter</source>
        <translation>序列中的“%1”不是参数</translation>
    </message>
    <message>
        <source>bad JSON: %1</source>
        <translation>JSON 有误：%1</translation>
    </message>
    <message>
        <source>a design can hold %1 MB</source>
        <translation>设计文件最大为 %1 MB</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) beside the others are in no format that Gleaner reads, and were passed over.</source>
        <translation>
            <numerusform>另有 %Ln 个文件不是 Gleaner 可读取的格式，已跳过。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds no file that Gleaner reads. The formats are %2.</source>
        <translation>%1 中没有 Gleaner 可读取的文件。支持的格式有 %2。</translation>
    </message>
    <message>
        <source>There is no format “%1”. The formats are %2.</source>
        <translation>没有名为“%1”的格式。支持的格式有 %2。</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1. Gleaner reads these: %2.</source>
        <translation>无法判断 %1 的格式。Gleaner 可读取：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1 in that format, or tell one from its name. Gleaner writes these: %2.</source>
        <translation>无法以该格式写入 %1，或无法从其名称判断格式。Gleaner 可写入：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be read.</source>
        <translation>
            <numerusform>%Ln 行无法读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a folder or an archive, and that format is one file.</source>
        <translation>%1 是文件夹或压缩包，而该格式是单个文件。</translation>
    </message>
    <message numerus="yes">
        <source>The label of %Ln row(s) was read as the intent. To keep it as metadata, add --column intent=.</source>
        <translation>
            <numerusform>已将 %Ln 行的标签读作意图。若要保留为元数据，请加上 --column intent=。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>the key “text” is missing or empty</source>
        <translation>键“text”缺失或为空</translation>
    </message>
    <message>
        <source>the key “text” is missing; if one of %1 has the utterance, name it with --column text=KEY</source>
        <translation>缺少键“text”；如果语句在 %1 之一中，请用 --column text=KEY 指定</translation>
    </message>
    <message>
        <source>the key “%1” occurs twice</source>
        <translation>键“%1”出现了两次</translation>
    </message>
    <message>
        <source>JSON cannot have a comment or a ``` line; remove it</source>
        <translation>JSON 中不能有注释或 ``` 行；请将其删除</translation>
    </message>
    <message>
        <source>Gleaner&apos;s rows (JSON Lines)</source>
        <translation>Gleaner 数据行（JSON Lines）</translation>
    </message>
    <message>
        <source>in “slots”: %1</source>
        <translation>在“slots”中：%1</translation>
    </message>
    <message>
        <source>a span needs whole numbers as “start” and “end”, and a name as “label”</source>
        <translation>片段的“start”和“end”须为整数，“label”须为名称</translation>
    </message>
    <message>
        <source>“%1” must be a string</source>
        <translation>“%1”必须是字符串</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) beside the lists of rows were passed over.</source>
        <translation>
            <numerusform>已跳过行列表之外的 %Ln 个键。</numerusform>
        </translation>
    </message>
    <message>
        <source>expected a text and its intent, in [ ]</source>
        <translation>应为用 [ ] 括起的文本及其意图</translation>
    </message>
    <message>
        <source>expected a text in quotes, like the first in the list</source>
        <translation>应为带引号的文本，与列表中的第一项一样</translation>
    </message>
    <message>
        <source>the text is empty</source>
        <translation>文本为空</translation>
    </message>
    <message>
        <source>this list is in no format that Gleaner knows; its items should be texts, pairs such as [&quot;hi&quot;, &quot;greet&quot;], or objects with a “text”</source>
        <translation>Gleaner 无法识别此列表的格式；其中各项应为文本、形如 [&quot;hi&quot;, &quot;greet&quot;] 的对，或含“text”的对象</translation>
    </message>
    <message>
        <source>this JSON is in no format that Gleaner knows: it has the keys %1, and no list of rows under a key such as “data” or “train”; name its tool with --format, or save it as a table or a list of objects with “text” and “intent”</source>
        <translation>Gleaner 无法识别此 JSON 的格式：它有键 %1，但“data”或“train”之类的键下没有行列表；请用 --format 指定其来源工具，或将其保存为表格或含“text”和“intent”的对象列表</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation>JSON 的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>broken JSON: it is cut short</source>
        <translation>JSON 格式错误：内容不完整</translation>
    </message>
    <message>
        <source>broken JSON: a string is never closed</source>
        <translation>JSON 格式错误：字符串没有闭合</translation>
    </message>
    <message>
        <source>broken JSON: a string holds a tab or another control character that is not escaped</source>
        <translation>JSON 格式错误：字符串含有未转义的制表符或其他控制字符</translation>
    </message>
    <message>
        <source>broken JSON: a string has a wrong escape, or half of a surrogate pair</source>
        <translation>JSON 格式错误：字符串含有错误的转义或不完整的代理项对</translation>
    </message>
    <message>
        <source>broken JSON: more follows after its end</source>
        <translation>JSON 格式错误：结尾之后还有内容</translation>
    </message>
    <message>
        <source>broken JSON: a value is misspelt, or lacks its double quotes</source>
        <translation>JSON 格式错误：值拼写有误或缺少双引号</translation>
    </message>
    <message>
        <source>broken JSON: a comma, colon, bracket or double quote is missing or out of place</source>
        <translation>JSON 格式错误：逗号、冒号、括号或双引号缺失或位置不对</translation>
    </message>
    <message>
        <source>expected a JSON list, in [ ]</source>
        <translation>应为用 [ ] 括起的 JSON 列表</translation>
    </message>
    <message>
        <source>The project holds damaged metadata: %1</source>
        <translation>项目中有损坏的元数据：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) had further columns, such as parts of speech, which were left out.</source>
        <translation>
            <numerusform>%Ln 行还有词性等其他列，这些列已排除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tokens of %Ln row(s) differ from the text in their comment. The tokens are the text, and the comment is metadata.</source>
        <translation>
            <numerusform>%Ln 行的词元与其注释中的文本不同。已将词元作为文本，注释作为元数据。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tags of %Ln row(s) differ from the spans in their comment. The tags were taken.</source>
        <translation>
            <numerusform>%Ln 行的标记与其注释中的片段不同。已采用标记。</numerusform>
        </translation>
    </message>
    <message>
        <source>a blank line stands inside the sentence</source>
        <translation>句子中间有空行</translation>
    </message>
    <message numerus="yes">
        <source>the line has %n column(s), and the others have %1</source>
        <translation>
            <numerusform>该行有 %n 列，而其他行有 %1 列</numerusform>
        </translation>
    </message>
    <message>
        <source>in “%1”: %2</source>
        <translation>在“%1”中：%2</translation>
    </message>
    <message>
        <source>“%1” is no tag such as O, B-city or I-city</source>
        <translation>“%1”不是 O、B-city 或 I-city 之类的标记</translation>
    </message>
    <message>
        <source>one text can have %L1 answers</source>
        <translation>一条文本最多有 %L1 个回答</translation>
    </message>
    <message numerus="yes">
        <source>%Ln annotation(s) were skipped, rejected or only drafted, and are no labels.</source>
        <translation>
            <numerusform>%Ln 条标注被跳过、被拒绝或只是草稿，不算作标签。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>JSON-MIN does not show whether %Ln answer(s) were chosen or typed, so they are metadata. The full JSON export does.</source>
        <translation>
            <numerusform>JSON-MIN 无法表明 %Ln 个回答是选择的还是输入的，因此将其作为元数据。完整的 JSON 导出可以区分。</numerusform>
        </translation>
    </message>
    <message>
        <source>the task has more than %L1 fields</source>
        <translation>该任务的字段超过 %L1 个</translation>
    </message>
    <message>
        <source>the task has only the address of an uploaded file, and not its text</source>
        <translation>该任务只有上传文件的地址，没有其文本</translation>
    </message>
    <message numerus="yes">
        <source>%Ln region(s) have no label or lie outside the task&apos;s text, as in an image or HTML, and were left out.</source>
        <translation>
            <numerusform>%Ln 个区域没有标签或位于任务文本之外（如在图片或 HTML 中），已排除。</numerusform>
        </translation>
    </message>
    <message>
        <source>the numbers of words and tags differ: %1 and %2; to do without the tags, add --column slots=</source>
        <translation>词数与标记数不一致：分别为 %1 和 %2；若不使用标记，请加上 --column slots=</translation>
    </message>
    <message>
        <source>expected a list of spans, or a tag for each word</source>
        <translation>应为片段列表，或每个词对应一个标记</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s) of the platform&apos;s own, such as the reward, were left out.</source>
        <translation>
            <numerusform>已排除报酬等 %Ln 个平台自带的列。</numerusform>
        </translation>
    </message>
    <message>
        <source>it is not clear which columns hold the utterances; say which, as in --column &quot;text=Answer.phrase*&quot;</source>
        <translation>无法确定哪些列是语句；请指明，例如 --column &quot;text=Answer.phrase*&quot;</translation>
    </message>
    <message>
        <source>it is not clear which fields of the form hold utterances</source>
        <translation>无法确定表单的哪些字段是语句</translation>
    </message>
    <message>
        <source>there is no column “%1”</source>
        <translation>列“%1”不存在</translation>
    </message>
    <message>
        <source>“answer” must be accept, reject or ignore</source>
        <translation>“answer”必须是 accept、reject 或 ignore</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have intents joined by “#”. The whole is one intent, as models of such corpora take it.</source>
        <translation>
            <numerusform>%Ln 行的意图由“#”连接。按此类语料库模型的惯例，整体视为一个意图。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) begin or end with white space, which was left out.</source>
        <translation>
            <numerusform>%Ln 个片段的首尾有空白，空白已去除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have only control characters, which make no token, and were left out.</source>
        <translation>
            <numerusform>%Ln 行只有控制字符，无法构成词元，已排除。</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1: %2</source>
        <translation>在 %1 中：%2</translation>
    </message>
    <message>
        <source>“%1” has fewer lines than the files beside it</source>
        <translation>“%1”的行数少于同目录的其他文件</translation>
    </message>
    <message>
        <source>the numbers of tokens and tags differ: %1 here, and %2 in seq.out</source>
        <translation>词元数与标记数不一致：此处为 %1，seq.out 中为 %2</translation>
    </message>
    <message>
        <source>%1 is neither a file seq.in nor a folder with one. Name one of those, and the files beside it are read too.</source>
        <translation>%1 既不是 seq.in 文件，也不是包含该文件的文件夹。请指定二者之一，同目录的文件会一并读取。</translation>
    </message>
    <message>
        <source>the category “%1” has %2; expected true, false or a score from 0 to 1</source>
        <translation>类别“%1”的值为 %2；应为 true、false 或 0 到 1 之间的分数</translation>
    </message>
    <message>
        <source>the tokens do not spell the text in “raw”</source>
        <translation>词元与“raw”中的文本不符</translation>
    </message>
    <message>
        <source>expected a text and an object with its labels, in [ ]</source>
        <translation>应为用 [ ] 括起的文本及含其标签的对象</translation>
    </message>
    <message numerus="yes">
        <source>The spans of %Ln row(s) fit their words only if an emoji is counted otherwise than the tool does, and were read that way.</source>
        <translation>
            <numerusform>%Ln 行的片段只有在表情符号的计数方式与该工具不同时才能对上其词语，已按此方式读取。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) had offsets that miss the words which they quote, and were moved to those words.</source>
        <translation>
            <numerusform>%Ln 个片段的偏移量与其引用的词语不符，已移到这些词语处。</numerusform>
        </translation>
    </message>
    <message>
        <source>a span needs whole numbers as its start and end</source>
        <translation>片段的起点和终点须为整数</translation>
    </message>
    <message>
        <source>the span %1–%2 covers “%3”, but the file says that it is “%4”</source>
        <translation>片段 %1–%2 覆盖的是“%3”，但文件称其为“%4”</translation>
    </message>
    <message>
        <source>the line lacks its label, or has not one tag for each word</source>
        <translation>该行缺少标签，或标记与词未一一对应</translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) begin or end inside a token. The token was split there.</source>
        <translation>
            <numerusform>%Ln 个片段的起点或终点位于词元内部。已在该处拆分词元。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) in the folder are no part of its format, and were passed over.</source>
        <translation>
            <numerusform>文件夹中有 %Ln 个文件不属于其格式，已跳过。</numerusform>
        </translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>in the named encoding</source>
        <translation>指定编码</translation>
    </message>
    <message>
        <source>There is no encoding “%1”. Some usual ones are windows-1252, ISO-8859-2, Shift_JIS, GB18030 and UTF-16LE.</source>
        <translation>没有名为“%1”的编码。常用的有 windows-1252、ISO-8859-2、Shift_JIS、GB18030 和 UTF-16LE。</translation>
    </message>
    <message>
        <source>%1 is a folder. Name the files in it.</source>
        <translation>%1 是文件夹。请指定其中的文件。</translation>
    </message>
    <message>
        <source>the gzip data is damaged or cut short</source>
        <translation>gzip 数据已损坏或不完整</translation>
    </message>
    <message>
        <source>the document is larger than %1 GiB</source>
        <translation>文档大于 %1 GiB</translation>
    </message>
    <message>
        <source>the line is longer than %1 MiB</source>
        <translation>该行超过 %1 MiB</translation>
    </message>
    <message>
        <source>the bytes are not valid %1</source>
        <translation>这些字节不符合 %1 的规范</translation>
    </message>
    <message>
        <source>the bytes are not UTF-8; save the file with that encoding, or name its own</source>
        <translation>这些字节不是 UTF-8；请以该编码保存文件，或指明文件的实际编码</translation>
    </message>
    <message>
        <source>there is a zero byte, so this is not UTF-8 text</source>
        <translation>存在零字节，因此这不是 UTF-8 文本</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 times its size. Unpack it yourself if it really is data.</source>
        <translation>%1 解压后超过原大小的 %2 倍。如果确实是数据，请自行解压。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln parameter(s) that the bot filled have no offsets, and were left out.</source>
        <translation>
            <numerusform>机器人填充的 %Ln 个参数没有偏移量，已排除。</numerusform>
        </translation>
    </message>
    <message>
        <source>in “textPayload”: %1</source>
        <translation>在“textPayload”中：%1</translation>
    </message>
    <message>
        <source>Dialogflow log</source>
        <translation>Dialogflow 日志</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) have a time that is no clear date, and are kept without it.</source>
        <translation>
            <numerusform>%Ln 条记录的时间不是明确的日期，已保留记录但不含时间。</numerusform>
        </translation>
    </message>
    <message>
        <source>the log is neither JSON nor a table with a header</source>
        <translation>该日志既不是 JSON，也不是带表头的表格</translation>
    </message>
    <message>
        <source>Cannot mask by the pattern “%1”: %2.</source>
        <translation>无法按模式“%1”脱敏：%2。</translation>
    </message>
    <message>
        <source>expected a Rasa event, or a tracker with “events”</source>
        <translation>应为 Rasa 事件，或含“events”的 tracker</translation>
    </message>
    <message>
        <source>in “data”: %1</source>
        <translation>在“data”中：%1</translation>
    </message>
    <message>
        <source>Rasa tracker events</source>
        <translation>Rasa tracker 事件</translation>
    </message>
    <message>
        <source>no date shows whether the day or the month comes first in “%1”; add “(DD/MM)” or “(MM/DD)” to the name of that column, or write the dates as YYYY-MM-DD</source>
        <translation>没有任何日期能表明“%1”是日在前还是月在前；请在该列名称后加上“(DD/MM)”或“(MM/DD)”，或将日期写成 YYYY-MM-DD</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) name a speaker who is not known as a user, and count as the bot&apos;s.</source>
        <translation>
            <numerusform>%Ln 行的说话人不是已知用户，视为机器人的发言。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) have a time that is no date. It was kept as it is written.</source>
        <translation>
            <numerusform>%Ln 条发言的时间不是日期。已按原样保留。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln confidence(s) are not from 0 to 1. They were kept as they are written.</source>
        <translation>
            <numerusform>%Ln 个置信度不在 0 到 1 之间。已按原样保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>the day and the month of “%1” are the other way round than in the rest of the table</source>
        <translation>“%1”的日、月顺序与表格其余部分相反</translation>
    </message>
    <message>
        <source>found no header with a column of messages; name that column “text”</source>
        <translation>未找到含消息列的表头；请将该列命名为“text”</translation>
    </message>
    <message>
        <source>Chat transcript</source>
        <translation>聊天记录</translation>
    </message>
    <message>
        <source>cannot tell the users from the bot; the speaker&apos;s column needs values such as “user” or “bot”</source>
        <translation>无法区分用户和机器人；说话人列需要“user”或“bot”之类的值</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) are button payloads or events, and were left out.</source>
        <translation>
            <numerusform>%Ln 条发言是按钮载荷或事件，已排除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) are not a user&apos;s. They are kept only as context.</source>
        <translation>
            <numerusform>%Ln 条消息不是用户发出的，仅作为上下文保留。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) that the bot guessed do not fit their text, and were left out.</source>
        <translation>
            <numerusform>机器人预测的 %Ln 个片段与其文本不符，已排除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) of the log are no user&apos;s turn, and were passed over.</source>
        <translation>
            <numerusform>日志中有 %Ln 条记录不是用户发言，已跳过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) held other spans. The innermost were kept.</source>
        <translation>
            <numerusform>%Ln 个片段内含其他片段。已保留最内层的片段。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) overlapped an earlier one, which was kept.</source>
        <translation>
            <numerusform>%Ln 个片段与先出现的片段重叠，已保留先出现的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln relation(s) between spans were left out.</source>
        <translation>
            <numerusform>已排除片段之间的 %Ln 个关系。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) had several intents. The first is the label, and the others are metadata.</source>
        <translation>
            <numerusform>%Ln 行有多个意图。第一个作为标签，其余作为元数据。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln prediction(s) of a model were not taken as labels.</source>
        <translation>
            <numerusform>模型的 %Ln 条预测未被当作标签。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were rejected or ignored there, and were left out.</source>
        <translation>
            <numerusform>%Ln 行在原工具中被拒绝或忽略，已排除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) had no text, and were left out.</source>
        <translation>
            <numerusform>%Ln 条记录没有文本，已排除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pattern(s) or template(s) are no utterances, and were left out.</source>
        <translation>
            <numerusform>%Ln 个模式或模板不是语句，已排除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have no intent, which this format needs, and were left out.</source>
        <translation>
            <numerusform>%Ln 行缺少此格式所需的意图，已排除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) were respelt, since the format forbids them or would mix them up.</source>
        <translation>
            <numerusform>已改写 %Ln 个名称，因为此格式不允许或会混淆这些名称。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format has no place for the domain of %Ln row(s).</source>
        <translation>
            <numerusform>此格式无法保存 %Ln 行的领域。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format has no place for the metadata of %Ln row(s).</source>
        <translation>
            <numerusform>此格式无法保存 %Ln 行的元数据。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format has no place for the role, group, value or other details of %Ln span(s).</source>
        <translation>
            <numerusform>此格式无法保存 %Ln 个片段的角色、分组、值或其他属性。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody has looked for slots in %Ln row(s). The format shows them as having none.</source>
        <translation>
            <numerusform>%Ln 行尚无人标注槽位。此格式会将其显示为没有槽位。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format has no place for %Ln list(s) of synonyms, patterns or values.</source>
        <translation>
            <numerusform>此格式无法保存 %Ln 个同义词、模式或值列表。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format cannot hold the line breaks or spacing of %Ln text(s). They have single spaces.</source>
        <translation>
            <numerusform>此格式无法保存 %Ln 条文本的换行或空白。已改为单个空格。</numerusform>
        </translation>
    </message>
    <message>
        <source>the mark “[%1 : …]” is empty or never closed</source>
        <translation>标记“[%1 : …]”为空或没有闭合</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s) the text differs from the one with the marks. That one was taken, and the other is metadata.</source>
        <translation>
            <numerusform>%Ln 行的文本与带标记的文本不同。已采用带标记的文本，另一个作为元数据。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these rows has an intent, which that format needs.</source>
        <translation>这些行都没有该格式所需的意图。</translation>
    </message>
    <message>
        <source>That format has several files, so it cannot go to standard output.</source>
        <translation>该格式包含多个文件，因此无法写到标准输出。</translation>
    </message>
    <message>
        <source>it is a file, and that format is a folder</source>
        <translation>它是文件，而该格式是文件夹</translation>
    </message>
    <message>
        <source>it holds “%1”, which is no part of this export. Choose a new folder</source>
        <translation>其中的“%1”不属于此次导出。请选择新的文件夹</translation>
    </message>
    <message>
        <source>the folder cannot be replaced</source>
        <translation>无法替换该文件夹</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>无法创建该文件夹</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>An utterance on each line</source>
        <translation>每行一条语句</translation>
    </message>
    <message>
        <source>either of “%1” and “%2” could be the truth; name them “truth” and “predicted”</source>
        <translation>“%1”和“%2”都可能是真实值；请将它们命名为“truth”和“predicted”</translation>
    </message>
    <message>
        <source>found no header with the columns “truth”, “predicted” and “confidence”</source>
        <translation>未找到含“truth”、“predicted”和“confidence”列的表头</translation>
    </message>
    <message>
        <source>there is no column “%1”; predictions need “truth”, “predicted” and “confidence”</source>
        <translation>列“%1”不存在；预测需要“truth”、“predicted”和“confidence”</translation>
    </message>
    <message>
        <source>Only one sheet of the workbook was read: %1.</source>
        <translation>只读取了工作簿中的一个工作表：%1。</translation>
    </message>
    <message>
        <source>There are no predictions in %1.</source>
        <translation>%1 中没有预测。</translation>
    </message>
    <message>
        <source>Also read %1, the other half of Rasa&apos;s results.</source>
        <translation>还读取了 %1，即 Rasa 结果的另一半。</translation>
    </message>
    <message>
        <source>Every prediction in %1 is wrong. It may list only the errors, or name the intents in two ways.</source>
        <translation>%1 中的每条预测都是错的。它可能只列出了错误，或意图有两种命名方式。</translation>
    </message>
    <message>
        <source>In %1, entities that overlap an earlier one were left out: %L2 in all.</source>
        <translation>已排除 %1 中与先出现的实体重叠的实体，共 %L2 个。</translation>
    </message>
    <message>
        <source>The predictions cannot be used. Mend or remove the bad rows.</source>
        <translation>这些预测无法使用。请修正或删除问题行。</translation>
    </message>
    <message>
        <source>the row has neither “predicted” nor “confidence”</source>
        <translation>该行既没有“predicted”也没有“confidence”</translation>
    </message>
    <message>
        <source>“%1” must be a string or a number</source>
        <translation>“%1”必须是字符串或数字</translation>
    </message>
    <message>
        <source>“%1” has neither “intent” nor “name”</source>
        <translation>“%1”既没有“intent”也没有“name”</translation>
    </message>
    <message>
        <source>item %1: %2</source>
        <translation>第 %1 项：%2</translation>
    </message>
    <message>
        <source>the prediction has no confidence</source>
        <translation>该预测没有置信度</translation>
    </message>
    <message>
        <source>the confidence “%1” is more than 1; a percentage needs its % sign</source>
        <translation>置信度“%1”大于 1；百分数需要带 % 号</translation>
    </message>
    <message>
        <source>the confidence “%1” is not a number from 0 to 1</source>
        <translation>置信度“%1”不是 0 到 1 之间的数</translation>
    </message>
    <message>
        <source>there are more than %L1 intents</source>
        <translation>意图超过 %L1 个</translation>
    </message>
    <message>
        <source>there are more than %L1 predictions</source>
        <translation>预测超过 %L1 条</translation>
    </message>
    <message>
        <source>The folder %1 has neither intent_errors.json nor intent_successes.json. Name a file of predictions, or write those with “rasa test nlu --successes”.</source>
        <translation>文件夹 %1 中既没有 intent_errors.json，也没有 intent_successes.json。请指定预测文件，或用“rasa test nlu --successes”生成这些文件。</translation>
    </message>
    <message>
        <source>Rasa&apos;s results in %1 hold only the wrong predictions, as they do by default. Run “rasa test nlu --successes” to get intent_successes.json too.</source>
        <translation>%1 中的 Rasa 结果只含错误的预测，这是其默认行为。请运行“rasa test nlu --successes”以同时得到 intent_successes.json。</translation>
    </message>
    <message>
        <source>Rasa&apos;s report in %1 counts %L2 rows, but the predictions there have %L3. A file may be missing, or left from another run.</source>
        <translation>%1 中的 Rasa 报告统计了 %L2 行，但那里的预测有 %L3 行。可能缺少文件，或有文件是其他运行遗留的。</translation>
    </message>
    <message>
        <source>Rasa&apos;s results in %1 hold no wrong prediction. Unless the model made none, intent_errors.json is missing.</source>
        <translation>%1 中的 Rasa 结果没有错误的预测。除非模型确实没有出错，否则就是缺少 intent_errors.json。</translation>
    </message>
    <message>
        <source>the row has more than %L1 cells</source>
        <translation>该行的单元格超过 %L1 个</translation>
    </message>
    <message>
        <source>a quoted cell is not closed properly</source>
        <translation>带引号的单元格未正确闭合</translation>
    </message>
    <message>
        <source>found no header with a column for the worker and one for the answer</source>
        <translation>未找到含工作者列和回答列的表头</translation>
    </message>
    <message>
        <source>it is not clear which columns hold the answers</source>
        <translation>无法确定哪些列是回答</translation>
    </message>
    <message>
        <source>it is not clear which column holds the worker</source>
        <translation>无法确定哪一列是工作者</translation>
    </message>
    <message>
        <source>the answer has no worker</source>
        <translation>该回答没有工作者</translation>
    </message>
    <message>
        <source>%1; name one of: %2</source>
        <translation>%1；请指定以下之一：%2</translation>
    </message>
    <message>
        <source>one import can hold %L1 answers</source>
        <translation>一次导入最多容纳 %L1 个回答</translation>
    </message>
    <message>
        <source>the span %1 has no label</source>
        <translation>片段 %1 没有标签</translation>
    </message>
    <message numerus="yes">
        <source>the span %1 is out of range: the text has %n character(s)</source>
        <translation>
            <numerusform>片段 %1 超出范围：文本只有 %n 个字符</numerusform>
        </translation>
    </message>
    <message>
        <source>the span %1 does not end after its start</source>
        <translation>片段 %1 的终点不在起点之后</translation>
    </message>
    <message>
        <source>the spans %1 and %2 overlap</source>
        <translation>片段 %1 与 %2 重叠</translation>
    </message>
    <message>
        <source>a name is longer than %1 characters</source>
        <translation>名称超过 %1 个字符</translation>
    </message>
    <message>
        <source>a name holds a line break or another control character</source>
        <translation>名称含有换行符或其他控制字符</translation>
    </message>
    <message>
        <source>Cannot use that name: %1.</source>
        <translation>无法使用该名称：%1。</translation>
    </message>
    <message>
        <source>the text is longer than %L1 characters</source>
        <translation>文本超过 %L1 个字符</translation>
    </message>
    <message>
        <source>the text holds the character U+0000</source>
        <translation>文本含有字符 U+0000</translation>
    </message>
    <message>
        <source>the offset %1 is inside a character</source>
        <translation>偏移量 %1 位于一个字符的内部</translation>
    </message>
    <message numerus="yes">
        <source>the row has %n cell(s), but the header has %1</source>
        <translation>
            <numerusform>该行有 %n 个单元格，但表头有 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>found no header with a column of utterances; add a first row such as “text,intent”, or say which column is what, as in --column text=1 --column intent=2</source>
        <translation>未找到含语句列的表头；请添加形如“text,intent”的首行，或指明各列的内容，例如 --column text=1 --column intent=2</translation>
    </message>
    <message>
        <source>--column knows no “%1”, only text, domain, intent and slots, and in a transcript speaker, conversation, time, channel and confidence</source>
        <translation>--column 不支持“%1”，只支持 text、domain、intent 和 slots，聊天记录中还支持 speaker、conversation、time、channel 和 confidence</translation>
    </message>
    <message>
        <source>no one column is “%1”; give --column a number from 1, or one of: %2</source>
        <translation>没有唯一对应“%1”的列；请为 --column 指定从 1 开始的序号，或以下之一：%2</translation>
    </message>
    <message>
        <source>the columns “%1” and “%2” could both be “%3”; give that name to the right one alone, or say which, as in --column %3=%4</source>
        <translation>列“%1”和“%2”都可能是“%3”；请只给正确的那一列用该名称，或明确指定，例如 --column %3=%4</translation>
    </message>
    <message>
        <source>the marks in “%1” are on other texts than those in “%2”; to do without them, add --column slots=</source>
        <translation>“%1”中标记所在的文本与“%2”中的不同；若不使用这些标记，请加上 --column slots=</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) have a column or key that may hold labels, and it stayed metadata. To read it as the intent, name it, as in --column intent=topic.</source>
        <translation>
            <numerusform>%Ln 个文件中有可能含标签的列或键，目前仍作为元数据。若要将其读作意图，请明确指定，例如 --column intent=topic。</numerusform>
        </translation>
    </message>
    <message>
        <source>The metadata would need more than %L1 columns. Export JSON Lines instead.</source>
        <translation>元数据需要的列将超过 %L1 列。请改为导出 JSON Lines。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other sheet(s) of the workbook were not read. Name one with --sheet.</source>
        <translation>
            <numerusform>工作簿中另有 %Ln 个工作表未读取。可用 --sheet 指定。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is %2, which Gleaner does not read. Save it as .xlsx or CSV.</source>
        <translation>%1 是 Gleaner 无法读取的格式：%2。请将其保存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>an OpenDocument spreadsheet</source>
        <translation>OpenDocument 电子表格</translation>
    </message>
    <message>
        <source>a binary workbook</source>
        <translation>二进制工作簿</translation>
    </message>
    <message>
        <source>an Excel 97–2003 workbook or one with a password</source>
        <translation>Excel 97–2003 工作簿或带密码的工作簿</translation>
    </message>
    <message>
        <source>a workbook or an archive must be a file of its own, and not packed</source>
        <translation>工作簿或压缩包必须是独立的文件，不能再经压缩</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2”. Its sheets are %3.</source>
        <translation>%1 中没有工作表“%2”。其工作表有 %3。</translation>
    </message>
    <message>
        <source>the columns “%1” and “%2” could both be “%3”; give that name to the right one alone</source>
        <translation>列“%1”和“%2”都可能是“%3”；请只给正确的那一列用该名称</translation>
    </message>
    <message numerus="yes">
        <source>%Ln closing row(s) of totals are no utterances, and were left out.</source>
        <translation>
            <numerusform>末尾的 %Ln 个合计行不是语句，已排除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) showed no header, so the first row was read as data. If it is a header, give --column its names.</source>
        <translation>
            <numerusform>%Ln 个表格未发现表头，因此首行已读作数据。如果它是表头，请用 --column 指定其中的列名。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) seem to have [slot : value] marks, which stayed text. To read them, name that column with --column slots=.</source>
        <translation>
            <numerusform>%Ln 条文本似乎含有 [slot : value] 标记，目前仍作为文本。若要读取，请用 --column slots= 指定该列。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) seem to have Rasa&apos;s [value](slot) marks, which stayed text. In a table, write [slot : value].</source>
        <translation>
            <numerusform>%Ln 条文本似乎含有 Rasa 的 [value](slot) 标记，目前仍作为文本。在表格中请写成 [slot : value]。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have a spreadsheet&apos;s error, such as #NAME?, as their text or label. It was read as it stands.</source>
        <translation>
            <numerusform>%Ln 行的文本或标签是 #NAME? 之类的电子表格错误值。已按原样读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>Comma-separated table</source>
        <translation>逗号分隔的表格</translation>
    </message>
    <message>
        <source>Tab-separated table</source>
        <translation>制表符分隔的表格</translation>
    </message>
    <message>
        <source>this is a table from Label Studio, whose answers Gleaner reads only from its JSON export; export the project as JSON, or use --format to read this as a plain table</source>
        <translation>这是 Label Studio 的表格，而 Gleaner 只能从其 JSON 导出中读取回答；请将项目导出为 JSON，或用 --format 将其作为普通表格读取</translation>
    </message>
    <message>
        <source>there is no column “%1”; votes need “item”, “worker” and “label”</source>
        <translation>列“%1”不存在；投票需要“item”、“worker”和“label”</translation>
    </message>
    <message>
        <source>the vote has no item</source>
        <translation>该投票没有条目</translation>
    </message>
    <message>
        <source>the vote has no worker</source>
        <translation>该投票没有工作者</translation>
    </message>
    <message>
        <source>found no header with the columns “item”, “worker” and “label”</source>
        <translation>未找到含“item”、“worker”和“label”列的表头</translation>
    </message>
    <message>
        <source>No votes were counted. Mend or remove the bad rows.</source>
        <translation>未统计任何投票。请修正或删除问题行。</translation>
    </message>
    <message>
        <source>“%1” is “%2”, but must be one of these: %3</source>
        <translation>“%1”为“%2”，但必须是以下之一：%3</translation>
    </message>
    <message>
        <source>Row %L1 has a cell of more than the 32,767 characters that Excel allows. Export CSV or JSON Lines instead.</source>
        <translation>第 %L1 行有单元格超过 Excel 允许的 32,767 个字符。请改为导出 CSV 或 JSON Lines。</translation>
    </message>
    <message>
        <source>the temporary folder is full or cannot be written</source>
        <translation>临时文件夹已满或无法写入</translation>
    </message>
    <message>
        <source>a workbook is packed already, so leave out “.gz”</source>
        <translation>工作簿本身已经压缩，请去掉“.gz”</translation>
    </message>
    <message>
        <source>A sheet holds %L1 rows below its header, and there are %L2. Export CSV or JSON Lines instead.</source>
        <translation>工作表在表头之下最多容纳 %L1 行，而现有 %L2 行。请改为导出 CSV 或 JSON Lines。</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>the row after row %1 is out of place.</source>
        <translation>第 %1 行之后的一行位置不对。</translation>
    </message>
    <message>
        <source>row %1 is longer than %2 MiB.</source>
        <translation>第 %1 行超过 %2 MiB。</translation>
    </message>
    <message>
        <source>%1 has more than %L2 sheets.</source>
        <translation>%1 的工作表超过 %L2 个。</translation>
    </message>
    <message>
        <source>%1 has no sheet with cells.</source>
        <translation>%1 中没有含单元格的工作表。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2</source>
        <translation>%1 已损坏：%2</translation>
    </message>
    <message>
        <source>the text of a cell is missing.</source>
        <translation>有单元格的文本缺失。</translation>
    </message>
    <message>
        <source>%1 has more than %2 GiB of text.</source>
        <translation>%1 中的文本超过 %2 GiB。</translation>
    </message>
    <message>
        <source>no spreadsheet writes such XML.</source>
        <translation>电子表格程序不会生成这样的 XML。</translation>
    </message>
    <message>
        <source>a cell is longer than %1 MiB.</source>
        <translation>有单元格超过 %1 MiB。</translation>
    </message>
    <message>
        <source>the YAML has more than %L1 TAG directives</source>
        <translation>YAML 中的 TAG 指令超过 %L1 条</translation>
    </message>
    <message>
        <source>broken YAML: %1</source>
        <translation>YAML 格式错误：%1</translation>
    </message>
    <message>
        <source>broken YAML: %1, in what begins on line %2</source>
        <translation>YAML 格式错误：%1，位于从第 %2 行开始的内容中</translation>
    </message>
    <message>
        <source>the YAML is nested more than %1 deep</source>
        <translation>YAML 的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the alias “*%1” has no finished anchor before it</source>
        <translation>别名“*%1”之前没有完整的锚点</translation>
    </message>
    <message>
        <source>aliases repeat more than %1 MiB</source>
        <translation>别名重复的内容超过 %1 MiB</translation>
    </message>
    <message>
        <source>a second YAML document begins here; put it in a file of its own</source>
        <translation>此处开始了第二个 YAML 文档；请将其放入单独的文件</translation>
    </message>
    <message>
        <source>it cannot be opened as a zip archive</source>
        <translation>无法作为 zip 压缩包打开</translation>
    </message>
    <message>
        <source>The published model is damaged, or of another version of Gleaner.</source>
        <translation>已发布的模型已损坏，或来自其他版本的 Gleaner。</translation>
    </message>
    <message>
        <source>Cannot write to the cache folder %1.</source>
        <translation>无法写入缓存文件夹 %1。</translation>
    </message>
    <message>
        <source>Indexing the pool</source>
        <translation>正在为语料池建立索引</translation>
    </message>
    <message>
        <source>The cache in %1 changed while it was being built. Try again.</source>
        <translation>%1 中的缓存在构建期间发生了变化。请重试。</translation>
    </message>
    <message>
        <source>Cannot create the cache folder %1.</source>
        <translation>无法创建缓存文件夹 %1。</translation>
    </message>
    <message>
        <source>Cannot write the cache file %1: %2</source>
        <translation>无法写入缓存文件 %1：%2</translation>
    </message>
    <message>
        <source>One import can hold about four billion words. Split the input into several.</source>
        <translation>一次导入最多容纳约 40 亿个词。请将输入拆分后分次导入。</translation>
    </message>
    <message>
        <source>Publishing the model</source>
        <translation>正在发布模型</translation>
    </message>
    <message>
        <source>%1 is a file, where each window trains its own model.</source>
        <translation>%1 是文件，每个窗口会各自训练模型。</translation>
    </message>
    <message>
        <source>Training the model</source>
        <translation>正在训练模型</translation>
    </message>
    <message>
        <source>Counting votes</source>
        <translation>正在计票</translation>
    </message>
    <message>
        <source>Cannot save this: %1.</source>
        <translation>无法保存：%1。</translation>
    </message>
    <message>
        <source>A label needs a domain, and an intent or a span.</source>
        <translation>标签需要有领域，以及意图或片段。</translation>
    </message>
    <message>
        <source>“%1” has answered this row meanwhile. It is now %2.</source>
        <translation>“%1”在此期间回答了此行。它现在是 %2。</translation>
    </message>
    <message>
        <source>This row is deleted. Restore it on the data page first.</source>
        <translation>此行已删除。请先在数据页恢复。</translation>
    </message>
    <message>
        <source>“%1” has seen the answers on the review page, and can decide the row there</source>
        <translation>“%1”已在复核页看过回答，可以在那里裁定此行</translation>
    </message>
    <message>
        <source>“%1” has judged another&apos;s label of this row</source>
        <translation>“%1”已评判过他人对此行的标签</translation>
    </message>
    <message>
        <source>“%1” has read the inbox since this row got its label, so their answer is final</source>
        <translation>“%1”在此行标签确定后查看过收件箱，因此其回答不可再更改</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>It reads like the requests that are unsupported.</source>
        <translation>它读起来像不支持的请求。</translation>
    </message>
    <message>
        <source>Going by the other rows, it is %1 and not %2.</source>
        <translation>从其他行来看，它应是 %1 而不是 %2。</translation>
    </message>
    <message>
        <source>“%1” looks like %2 and not %3.</source>
        <translation>“%1”像是 %2 而不是 %3。</translation>
    </message>
    <message>
        <source>The span of %1 looks like “%2” and not “%3”.</source>
        <translation>%1 的片段像是“%2”而不是“%3”。</translation>
    </message>
    <message>
        <source>“%1” looks like %2, and has no span.</source>
        <translation>“%1”像是 %2，但没有标为片段。</translation>
    </message>
    <message>
        <source>“%1” is tagged as %2, and looks like no slot.</source>
        <translation>“%1”被标为 %2，但不像是槽位。</translation>
    </message>
    <message>
        <source>The same text is also among the negatives.</source>
        <translation>相同的文本也出现在负例中。</translation>
    </message>
    <message numerus="yes">
        <source>The same text has the proposed label in %Ln other row(s).</source>
        <translation>
            <numerusform>另有 %Ln 行文本相同，使用的正是建议的标签。</numerusform>
        </translation>
    </message>
    <message>
        <source>This phrase is tagged differently elsewhere</source>
        <translation>此短语在别处的标注不同</translation>
    </message>
    <message>
        <source>The intent may be wrong</source>
        <translation>意图可能有误</translation>
    </message>
    <message>
        <source>A span may have the wrong slot</source>
        <translation>片段的槽位可能有误</translation>
    </message>
    <message>
        <source>A span may be too long or too short</source>
        <translation>片段可能过长或过短</translation>
    </message>
    <message>
        <source>A span may be missing</source>
        <translation>可能缺少片段</translation>
    </message>
    <message>
        <source>A span may be needless</source>
        <translation>片段可能多余</translation>
    </message>
    <message>
        <source>The same text has another label</source>
        <translation>相同的文本有其他标签</translation>
    </message>
    <message>
        <source>The domain’s other rows with “%1” are %2 to %3 for the fix.</source>
        <translation>该领域中其他含“%1”的行以 %2 比 %3 支持此修正。</translation>
    </message>
    <message>
        <source>This row has been changed since the audit, so it stays as it is now.</source>
        <translation>此行在审查之后已被更改，因此保持现状。</translation>
    </message>
    <message>
        <source>Auditing</source>
        <translation>正在审查</translation>
    </message>
    <message>
        <source>There are no labels to audit. Import or tag some first.</source>
        <translation>没有可审查的标签。请先导入或标注一些。</translation>
    </message>
    <message>
        <source>Cannot remove the backup %1: %2</source>
        <translation>无法移除备份 %1：%2</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>时机</translation>
    </message>
    <message>
        <source>Changes so far</source>
        <translation>累计更改</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>before a new format</source>
        <translation>升级格式之前</translation>
    </message>
    <message>
        <source>during work</source>
        <translation>工作期间</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>正在备份</translation>
    </message>
    <message>
        <source>%1 is of an earlier version, and is brought up to date only after a backup. %2</source>
        <translation>%1 属于较早的版本，须先备份才能升级。%2</translation>
    </message>
    <message>
        <source>The backup is restored as %1.</source>
        <translation>备份已恢复为 %1。</translation>
    </message>
    <message>
        <source>The pool could not be taken from the project. %1</source>
        <translation>无法从项目中取得语料池。%1</translation>
    </message>
    <message>
        <source>It lacks rows of these files, so import them again: %1.</source>
        <translation>其中缺少以下文件的行，请重新导入：%1。</translation>
    </message>
    <message>
        <source>A backup is restored to a file. You can then move that to a server.</source>
        <translation>备份只能恢复为文件。之后可以再迁移到服务器。</translation>
    </message>
    <message>
        <source>There is no backup %1.</source>
        <translation>备份 %1 不存在。</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>There is nothing to send: %1.</source>
        <translation>没有可发送的内容：%1。</translation>
    </message>
    <message>
        <source>Batch %1 has nothing left for “%2”.</source>
        <translation>批次 %1 中已没有需要“%2”处理的内容。</translation>
    </message>
    <message>
        <source>%1 is not a batch that was sent from this project.</source>
        <translation>%1 不是从本项目发出的批次。</translation>
    </message>
    <message>
        <source>%1 is the name of a project, which has no other format.</source>
        <translation>%1 是项目的文件名，项目没有其他格式。</translation>
    </message>
    <message>
        <source>A batch goes out as a project, as rows, as a table, or to Label Studio, doccano or Prodigy.</source>
        <translation>批次可以作为项目、数据行或表格发出，也可以发往 Label Studio、doccano 或 Prodigy。</translation>
    </message>
    <message>
        <source>The batch has labels to judge, and doccano has no place for a vote. Choose another format.</source>
        <translation>该批次有待评判的标签，而 doccano 无法保存投票。请选择其他格式。</translation>
    </message>
    <message>
        <source>%1 already exists, and may hold someone&apos;s work. Choose another name.</source>
        <translation>%1 已存在，其中可能有他人的工作成果。请使用其他名称。</translation>
    </message>
    <message>
        <source>Writing the batch</source>
        <translation>正在写入批次</translation>
    </message>
    <message>
        <source>There is no bot %1.</source>
        <translation>机器人 %1 不存在。</translation>
    </message>
    <message>
        <source>The bot&apos;s rows were changed while this import ran. Try again.</source>
        <translation>此次导入期间，机器人的行被更改了。请重试。</translation>
    </message>
    <message>
        <source>To be a later state of bot %1, the import must be one bot&apos;s file or folder, for training.</source>
        <translation>要作为机器人 %1 的更新，导入的必须是单个机器人的文件或文件夹，且用途为训练。</translation>
    </message>
    <message>
        <source>Relabelled “%1” from %2 to %3.</source>
        <translation>已将“%1”的标签从 %2 改为 %3。</translation>
    </message>
    <message>
        <source>Added “%1” as %2.</source>
        <translation>已将“%1”添加为 %2。</translation>
    </message>
    <message>
        <source>Removed “%1” from %2.</source>
        <translation>已从 %2 中移除“%1”。</translation>
    </message>
    <message>
        <source>Checking the file</source>
        <translation>正在检查文件</translation>
    </message>
    <message>
        <source>The file is damaged: %1</source>
        <translation>文件已损坏：%1</translation>
    </message>
    <message>
        <source>Rows of the table “%1” refer to rows that “%2” lacks: %3.</source>
        <translation>表“%1”中有些行引用了“%2”中不存在的行：%3。</translation>
    </message>
    <message>
        <source>The pool rows of import %1 should be %2, and are %3.</source>
        <translation>导入 %1 的语料池行数应为 %2，实际为 %3。</translation>
    </message>
    <message>
        <source>Checking the labels</source>
        <translation>正在检查标签</translation>
    </message>
    <message>
        <source>Rows whose label or state does not follow from their history: %1. The first is “%2”.</source>
        <translation>标签或状态与其历史不符的行：%1。第一行是“%2”。</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>junk</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>without a label</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1：“%2”</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Nothing was saved. To replace that, do it once more.</source>
        <translation>未保存任何内容。若要覆盖，请再操作一次。</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Cannot use “%1”: %2.</source>
        <translation>无法使用“%1”：%2。</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>正在读取标签</translation>
    </message>
    <message>
        <source>“%1” is a preset, and stays as it is.</source>
        <translation>“%1”是预设，不能更改。</translation>
    </message>
    <message>
        <source>There is no cost model “%1”. These there are: %2.</source>
        <translation>没有名为“%1”的代价模型。现有：%2。</translation>
    </message>
    <message>
        <source>the presets</source>
        <translation>各项预设</translation>
    </message>
    <message>
        <source>A cost model needs a name.</source>
        <translation>代价模型需要名称。</translation>
    </message>
    <message>
        <source>Another job is called “%1”.</source>
        <translation>已有另一个名为“%1”的作业。</translation>
    </message>
    <message>
        <source>The job has not been started.</source>
        <translation>作业尚未启动。</translation>
    </message>
    <message>
        <source>They did all their tasks.</source>
        <translation>此人已完成全部任务。</translation>
    </message>
    <message>
        <source>They chose to stop.</source>
        <translation>此人主动停止了。</translation>
    </message>
    <message>
        <source>There was no work left for them.</source>
        <translation>已没有可分配给此人的任务。</translation>
    </message>
    <message>
        <source>They did not qualify.</source>
        <translation>此人未通过资格测试。</translation>
    </message>
    <message>
        <source>They failed the hidden checks, or were set aside.</source>
        <translation>此人未通过暗测题，或已被搁置。</translation>
    </message>
    <message>
        <source>The project has no crowd job yet.</source>
        <translation>项目中还没有众包作业。</translation>
    </message>
    <message>
        <source>There is no job “%1”. The jobs are: %2.</source>
        <translation>没有名为“%1”的作业。现有作业：%2。</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>The job is running. Pause it to change it.</source>
        <translation>作业正在运行。如需更改，请先暂停。</translation>
    </message>
    <message>
        <source>Someone else has changed this job meanwhile.</source>
        <translation>其他人在此期间更改了此作业。</translation>
    </message>
    <message>
        <source>The job has been started for “%1”, so its domain stays. Rename that in the schema, or make another job.</source>
        <translation>作业已针对“%1”启动，其领域不能更改。请在标签体系中重命名该领域，或另建作业。</translation>
    </message>
    <message>
        <source>The job has been started, so it stays as the record of its workers. You can close it.</source>
        <translation>作业已启动，须作为其工作者的记录保留。你可以关闭它。</translation>
    </message>
    <message>
        <source>Invite from 1 to %L1 workers at once.</source>
        <translation>一次可邀请 1 到 %L1 名工作者。</translation>
    </message>
    <message>
        <source>The job has no worker “%1”.</source>
        <translation>作业中没有工作者“%1”。</translation>
    </message>
    <message>
        <source>The job never gave the code “%1”.</source>
        <translation>此作业从未发放过完成码“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>It stands for %Ln answer(s) of “%1”.</source>
        <translation>
            <numerusform>它对应“%1”的 %Ln 个回答。</numerusform>
        </translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>试运行</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Generating synthetic utterances</source>
        <translation>正在生成合成语句</translation>
    </message>
    <message>
        <source>Name an intent and its domain.</source>
        <translation>请指定意图及其领域。</translation>
    </message>
    <message>
        <source>The rows of this cluster have been taken or removed meanwhile. Search again.</source>
        <translation>此簇的行在此期间已被取用或移除。请重新搜索。</translation>
    </message>
    <message>
        <source>No open utterance is within these limits.</source>
        <translation>没有符合这些限定条件的待选语句。</translation>
    </message>
    <message>
        <source>The pool has no open utterances to search. Import some first.</source>
        <translation>语料池中没有可搜索的待选语句。请先导入。</translation>
    </message>
    <message numerus="yes">
        <source>No cluster among the %Ln unlabelled utterance(s) stands apart from the known intents.</source>
        <translation>
            <numerusform>在 %Ln 条未标注语句中，没有明显区别于已知意图的簇。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Searched a sample of %L1 from %Ln unlabelled utterance(s). Sizes are estimates for them all.</source>
        <translation>
            <numerusform>已从 %Ln 条未标注语句中抽取 %L1 条进行搜索。各簇大小是对全体的估计。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Searched %Ln unlabelled utterance(s).</source>
        <translation>
            <numerusform>已搜索 %Ln 条未标注语句。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no domain “%1”.</source>
        <translation>领域“%1”不存在。</translation>
    </message>
    <message numerus="yes">
        <source>The grammar adds %n name(s) to the schema.</source>
        <translation>
            <numerusform>该文法会向标签体系添加 %n 个名称。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no built-in lists for the language “%1”, so these need your own: %2.</source>
        <translation>语言“%1”没有内置列表，因此以下各项需要你自己的列表：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s)</source>
        <translation>
            <numerusform>%n 个槽位</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln value(s) for %2.</source>
        <translation>
            <numerusform>%1 中有 %Ln 个值，用于 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Values are not replaced, so lists fill only a grammar&apos;s slots that have no rule.</source>
        <translation>未启用值替换，因此列表只用于填充文法中没有规则的槽位。</translation>
    </message>
    <message>
        <source>Labels or names have changed since the preview. Preview again.</source>
        <translation>预览之后标签或名称已更改。请重新预览。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>生成方式</translation>
    </message>
    <message>
        <source>One enrichment makes from 1 to %L1 rows.</source>
        <translation>一次数据增强可生成 1 到 %L1 行。</translation>
    </message>
    <message>
        <source>There are no training rows to start from. Import or tag some, or expand a grammar.</source>
        <translation>没有可作为来源的训练行。请导入或标注一些，或展开文法。</translation>
    </message>
    <message>
        <source>These settings make no row that the project does not have.</source>
        <translation>这些设置生成不了项目中尚不存在的行。</translation>
    </message>
    <message numerus="yes">
        <source>These settings give only %Ln new row(s).</source>
        <translation>
            <numerusform>这些设置只能生成 %Ln 个新行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Storing</source>
        <translation>正在存储</translation>
    </message>
    <message>
        <source>Texts have been purged since the preview. Preview again.</source>
        <translation>预览之后有文本被彻底清除。请重新预览。</translation>
    </message>
    <message>
        <source>Enrichment</source>
        <translation>数据增强</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留时间</translation>
    </message>
    <message>
        <source>By</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>With</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Rows made</source>
        <translation>生成行数</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>There is no enrichment %1.</source>
        <translation>数据增强 %1 不存在。</translation>
    </message>
    <message>
        <source>Removing</source>
        <translation>正在移除</translation>
    </message>
    <message>
        <source>No row to measure on has an intent or a slot.</source>
        <translation>用于评测的行都没有意图或槽位。</translation>
    </message>
    <message>
        <source>With these rows the slot error rate goes from %1 to %2, which may be chance.</source>
        <translation>加入这些行后，槽位错误率从 %1 变为 %2，可能只是偶然。</translation>
    </message>
    <message>
        <source>These rows help: the slot error rate falls from %1 to %2.</source>
        <translation>这些行有帮助：槽位错误率从 %1 降至 %2。</translation>
    </message>
    <message>
        <source>These rows do harm: the slot error rate rises from %1 to %2.</source>
        <translation>这些行有害：槽位错误率从 %1 升至 %2。</translation>
    </message>
    <message>
        <source>Out-of-scope rows that the model takes in go from %1 to %2.</source>
        <translation>被模型误接受的范围外行从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>There are no test rows, so this is cross-validated: each label is predicted without the rows that were made from it.</source>
        <translation>没有测试行，因此采用交叉验证：预测每个标签时，不使用由它生成的行。</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>领域</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>SER before</source>
        <translation>增强前 SER</translation>
    </message>
    <message>
        <source>SER after</source>
        <translation>增强后 SER</translation>
    </message>
    <message>
        <source>ΔSER</source>
        <translation>ΔSER</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>%1 exists, and is not an unchanged export of this project.</source>
        <translation>%1 已存在，且不是本项目未经改动的导出文件。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of a fallback intent go with the training rows only into a bot. Export the negatives for them.</source>
        <translation>
            <numerusform>兜底意图的 %Ln 行只有导出到机器人时才会随训练行一起导出。如需这些行，请导出负例。</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>A snapshot holds only the training data.</source>
        <translation>快照只包含训练数据。</translation>
    </message>
    <message>
        <source>A bot takes accepted labels only. Export people&apos;s work as rows, as a table or to a labelling tool.</source>
        <translation>机器人只接受已采纳的标签。人员的工作成果请导出为数据行、表格，或导出到标注工具。</translation>
    </message>
    <message>
        <source>Left out %L1 as pending and %L2 as disputed.</source>
        <translation>已排除待定的 %L1 行和有争议的 %L2 行。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln went out without slots, since those are disputed.</source>
        <translation>
            <numerusform>%Ln 行因槽位有争议，导出时不含槽位。</numerusform>
        </translation>
    </message>
    <message>
        <source>Of these, %L1 are test rows too. For a model that you will measure, export the untested training data.</source>
        <translation>其中 %L1 行同时也是测试行。若用于要评测的模型，请导出不含测试文本的训练数据。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln negative(s) went out under the bot&apos;s intent for what is out of scope.</source>
        <translation>
            <numerusform>%Ln 个负例已归入机器人的范围外意图导出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have been purged since the snapshot was made.</source>
        <translation>
            <numerusform>创建快照之后，有 %Ln 行已被彻底清除。</numerusform>
        </translation>
    </message>
    <message>
        <source>No prediction can be judged: each needs its true intent, in a column “truth” or as a test row of a project.</source>
        <translation>无法判定任何预测：每条预测都需要真实意图，可来自“truth”列或项目的测试行。</translation>
    </message>
    <message>
        <source>Predictions left out for lack of a true label: %L1.</source>
        <translation>因缺少真实标签而排除的预测：%L1 条。</translation>
    </message>
    <message>
        <source>, …</source>
        <translation>，…</translation>
    </message>
    <message>
        <source>Predicted but never true, so always wrong unless the name is a slip: %1.</source>
        <translation>以下意图只出现在预测中，从未作为真实值，因此除非名称有笔误，否则必然是错的：%1。</translation>
    </message>
    <message>
        <source>The predictions cover %L1 of the %L2 rows in the sample of the traffic, too few to weight back.</source>
        <translation>预测只覆盖了流量样本 %L2 行中的 %L1 行，太少，无法加权还原。</translation>
    </message>
    <message>
        <source>Import %2 left out the rows that import %1 had brought, and would lose them. Undo import %2 first, and then import its files again.</source>
        <translation>导入 %2 排除了导入 %1 已带入的行，这些行将会丢失。请先撤销导入 %2，再重新导入其文件。</translation>
    </message>
    <message>
        <source>Import %2 left out the rows that import %1 had brought, which is undone. Redo import %1 first, or import the files again.</source>
        <translation>导入 %2 排除了导入 %1 已带入的行，而后者已被撤销。请先重做导入 %1，或重新导入这些文件。</translation>
    </message>
    <message>
        <source>Import %1 has brought the same rows, and they would count twice. Undo import %1 first, or import the files again.</source>
        <translation>导入 %1 已带入相同的行，它们会被重复计数。请先撤销导入 %1，或重新导入这些文件。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are in another language, and were left out.</source>
        <translation>
            <numerusform>%Ln 行使用其他语言，已排除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) belong to another part of their corpus, and were left out.</source>
        <translation>
            <numerusform>%Ln 行属于语料库的其他部分，已排除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) that their file marks for testing are training rows here. To keep them apart, import each split on its own.</source>
        <translation>
            <numerusform>文件中标为测试用的 %Ln 行在这里成了训练行。若要区分，请分别导入各个数据划分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln further answer(s) to a task have no label or cannot count in this role, and were left out.</source>
        <translation>
            <numerusform>任务的另外 %Ln 个回答没有标签或在此用途下无法计入，已排除。</numerusform>
        </translation>
    </message>
    <message>
        <source>this is a log, so its labels may be a bot&apos;s predictions; say that it is for the pool</source>
        <translation>这是日志，其标签可能是机器人的预测；请指明它用于语料池</translation>
    </message>
    <message>
        <source>the row has “%1”, so its labels may be a bot&apos;s predictions; say whether these rows are for the pool or for training</source>
        <translation>该行含有“%1”，其标签可能是机器人的预测；请指明这些行用于语料池还是训练</translation>
    </message>
    <message>
        <source>one import can hold %L1 rows</source>
        <translation>一次导入最多容纳 %L1 行</translation>
    </message>
    <message>
        <source>the row is one person&apos;s work, and no trusted label</source>
        <translation>该行是某个人的工作成果，不是可信的标签</translation>
    </message>
    <message>
        <source>the row was generated by enrichment, so it cannot test</source>
        <translation>该行由数据增强生成，不能用于测试</translation>
    </message>
    <message>
        <source>the row has no intent and no span, so it cannot train or test</source>
        <translation>该行既没有意图也没有片段，不能用于训练或测试</translation>
    </message>
    <message>
        <source>the row has only a model&apos;s prediction, so it cannot train or test</source>
        <translation>该行只有模型的预测，不能用于训练或测试</translation>
    </message>
    <message numerus="yes">
        <source>%Ln e-mail address(es) are masked.</source>
        <translation>
            <numerusform>已脱敏 %Ln 个电子邮件地址。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln phone number(s) are masked.</source>
        <translation>
            <numerusform>已脱敏 %Ln 个电话号码。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card number(s) are masked.</source>
        <translation>
            <numerusform>已脱敏 %Ln 个卡号。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) of “%1” are masked.</source>
        <translation>
            <numerusform>已脱敏与“%1”匹配的 %Ln 处内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>No example has changed in %1.</source>
        <translation>%1 中的示例没有变化。</translation>
    </message>
    <message>
        <source>Changed in %1: %2 added, %3 relabelled and %4 removed.</source>
        <translation>%1 中的更改：添加 %2 条，改标签 %3 条，移除 %4 条。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln bad row(s).</source>
        <translation>
            <numerusform>已跳过 %Ln 个问题行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s) whose text was purged.</source>
        <translation>
            <numerusform>已排除文本已被彻底清除的 %Ln 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It brought %Ln new label(s): %1.</source>
        <translation>
            <numerusform>带入了 %Ln 个新标签：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln answer(s) that cannot count.</source>
        <translation>
            <numerusform>已排除 %Ln 个无法计入的回答。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) differ from a label that was imported or decided. It stands, and they are scored against it.</source>
        <translation>
            <numerusform>%Ln 个回答与导入或裁定的标签不同。原标签保持不变，并作为这些回答的评分依据。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) conflict with another label of the same text. The most frequent label trains.</source>
        <translation>
            <numerusform>%Ln 行与相同文本的其他标签冲突。训练时使用出现最多的标签。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of an out-of-scope or fallback intent count as negatives.</source>
        <translation>
            <numerusform>属于范围外或兜底意图的 %Ln 行计为负例。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) are by several annotators, so they count as votes.</source>
        <translation>
            <numerusform>%Ln 个标签出自多名标注员，因此计为投票。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln list(s) of synonyms, patterns or values are kept for exports.</source>
        <translation>
            <numerusform>已保留 %Ln 个同义词、模式或值列表，供导出使用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) are known from an overlapping export, and count once.</source>
        <translation>
            <numerusform>%Ln 条发言已见于有重叠的导出文件，只计一次。</numerusform>
        </translation>
    </message>
    <message>
        <source>People&apos;s work finds its rows by their text, so it cannot be masked.</source>
        <translation>人员的工作成果要靠文本匹配到行，因此不能脱敏。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be used. Nothing was imported.</source>
        <translation>
            <numerusform>%Ln 行无法使用。未导入任何内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>a negative</source>
        <translation>负例</translation>
    </message>
    <message>
        <source>“%1” is %2 here, but %3 elsewhere</source>
        <translation>“%1”在此处是 %2，在别处却是 %3</translation>
    </message>
    <message>
        <source>“%1” has other slots elsewhere</source>
        <translation>“%1”在别处有不同的槽位</translation>
    </message>
    <message>
        <source>the import has more than %L1 intents or %L2 slots; do those columns hold names?</source>
        <translation>导入内容中有超过 %L1 个意图或 %L2 个槽位；这些列里确实是名称吗？</translation>
    </message>
    <message>
        <source>the rows name both “%1” and “%2”, so they are not all the work of “%3”</source>
        <translation>这些行中同时出现了“%1”和“%2”，因此不全是“%3”的工作成果</translation>
    </message>
    <message>
        <source>the row does not say whose work it is; name an annotator, or a column “annotator”</source>
        <translation>该行未注明是谁的工作成果；请指定标注员，或提供“annotator”列</translation>
    </message>
    <message>
        <source>the project has no label “%1”; mend it, or add it to the schema</source>
        <translation>项目中没有标签“%1”；请修正，或将其添加到标签体系</translation>
    </message>
    <message>
        <source>the intent “%1” is in both “%2” and “%3”, so the row needs a domain</source>
        <translation>意图“%1”同时存在于“%2”和“%3”中，因此该行需要注明领域</translation>
    </message>
    <message>
        <source>“%1” is no task of this job</source>
        <translation>“%1”不是此作业的任务</translation>
    </message>
    <message>
        <source>the answer has neither a task nor an intent; say which intent it is for</source>
        <translation>该回答既没有任务也没有意图；请指明它属于哪个意图</translation>
    </message>
    <message>
        <source>“%1” is no intent of this job</source>
        <translation>“%1”不是此作业的意图</translation>
    </message>
    <message>
        <source>its intent or a slot has been deleted from the schema</source>
        <translation>其意图或某个槽位已从标签体系中删除</translation>
    </message>
    <message>
        <source>“%1” is no judgment: write yes, no, unsure, or the reason intent, slots or language</source>
        <translation>“%1”不是有效的评判：请写 yes、no、unsure，或原因 intent、slots、language</translation>
    </message>
    <message>
        <source>Nobody judges their own phrasing.</source>
        <translation>不能评判自己的说法。</translation>
    </message>
    <message>
        <source>They have judged this phrasing before.</source>
        <translation>此人已评判过这条说法。</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>正在校验</translation>
    </message>
    <message>
        <source>Answers read: %L1. New phrasings: %L2. New judgments: %L3.</source>
        <translation>已读取回答：%L1。新说法：%L2。新评判：%L3。</translation>
    </message>
    <message>
        <source>Not passed: %L1.</source>
        <translation>未通过：%L1。</translation>
    </message>
    <message>
        <source>Repeated, or imported before: %L1.</source>
        <translation>重复或此前已导入：%L1。</translation>
    </message>
    <message>
        <source>Rows left out as rejected on the platform: %L1.</source>
        <translation>因在平台上被拒而排除的行：%L1。</translation>
    </message>
    <message>
        <source>Skipped as bad: %L1.</source>
        <translation>因有问题而跳过：%L1。</translation>
    </message>
    <message>
        <source>A job can ask for %L1 sequences. Untick some intents, or lower their most sequences.</source>
        <translation>一个作业最多征集 %L1 个序列。请取消勾选部分意图，或降低其序列数上限。</translation>
    </message>
    <message>
        <source>The job asks for no sequence. Switch some on, or do not limit it to the gaps.</source>
        <translation>作业没有要征集的序列。请启用一些序列，或不要仅限于缺口。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进展</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>学习曲线</translation>
    </message>
    <message>
        <source>These rows are training rows of the project, so Gleaner&apos;s model is cross-validated on them.</source>
        <translation>这些行是项目的训练行，因此 Gleaner 模型在其上采用交叉验证。</translation>
    </message>
    <message>
        <source>The predictions have no texts, so the two models are measured on different rows.</source>
        <translation>预测中没有文本，因此两个模型是在不同的行上评测的。</translation>
    </message>
    <message>
        <source>Rows with an intent that the project lacks, which Gleaner&apos;s model cannot get right: %L1.</source>
        <translation>意图不在项目中、Gleaner 模型不可能答对的行：%L1。</translation>
    </message>
    <message>
        <source>No row has a vote. Name that column “vote”.</source>
        <translation>没有任何行含有投票。请将该列命名为“vote”。</translation>
    </message>
    <message>
        <source>No row has an answer, so there is nothing to merge.</source>
        <translation>没有任何行含有回答，因此没有可合并的内容。</translation>
    </message>
    <message>
        <source>Finding the rows</source>
        <translation>正在查找行</translation>
    </message>
    <message>
        <source>Copying the project</source>
        <translation>正在复制项目</translation>
    </message>
    <message>
        <source>Indexing it</source>
        <translation>正在建立索引</translation>
    </message>
    <message>
        <source>%1 is the project itself.</source>
        <translation>%1 就是项目本身。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>训练行</translation>
    </message>
    <message>
        <source>The project has no snapshot “%1”.</source>
        <translation>项目中没有快照“%1”。</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>请输入名称。</translation>
    </message>
    <message>
        <source>Saving the snapshot</source>
        <translation>正在保存快照</translation>
    </message>
    <message>
        <source>There is a snapshot “%1” already, and a snapshot never changes.</source>
        <translation>快照“%1”已存在，且快照不可更改。</translation>
    </message>
    <message>
        <source>Rows added: %1. Removed: %2. Labelled otherwise: %3. The same: %4.</source>
        <translation>新增行：%1。移除：%2。标签不同：%3。相同：%4。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>There is no job %1.</source>
        <translation>作业 %1 不存在。</translation>
    </message>
    <message>
        <source>The project has no other model&apos;s predictions.</source>
        <translation>项目中没有其他模型的预测。</translation>
    </message>
    <message>
        <source>The project has no predictions of “%1”, only of %2.</source>
        <translation>项目中没有“%1”的预测，只有 %2 的预测。</translation>
    </message>
    <message>
        <source>The model needs a name, and one that differs from Gleaner&apos;s own.</source>
        <translation>模型需要名称，且不能与 Gleaner 自带模型同名。</translation>
    </message>
    <message>
        <source>The project holds a damaged prediction: %1</source>
        <translation>项目中有损坏的预测：%1</translation>
    </message>
    <message>
        <source>The predictions have no true intents, and none of their texts is a test row. Run the model on the exported test rows, or add a column “truth”.</source>
        <translation>这些预测没有真实意图，其文本也都不是测试行。请在导出的测试行上运行模型，或添加“truth”列。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln prediction(s) of “%1”.</source>
        <translation>
            <numerusform>已导入“%1”的 %Ln 条预测。</numerusform>
        </translation>
    </message>
    <message>
        <source>predictions</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>The project already has predictions of “%1”.</source>
        <translation>项目中已有“%1”的预测。</translation>
    </message>
    <message>
        <source>An import is running. Try again when it has finished.</source>
        <translation>有一项导入正在进行。请在其完成后重试。</translation>
    </message>
    <message>
        <source>Texts were purged while this import ran. Try again.</source>
        <translation>此次导入期间有文本被彻底清除。请重试。</translation>
    </message>
    <message>
        <source>The project already has someone called “%1”.</source>
        <translation>项目中已有名为“%1”的人。</translation>
    </message>
    <message>
        <source>“%1” already has the login “%2”.</source>
        <translation>“%1”已在使用登录名“%2”。</translation>
    </message>
    <message>
        <source>The project has nobody called “%1”.</source>
        <translation>项目中没有名为“%1”的人。</translation>
    </message>
    <message>
        <source>Only another lead can change your login.</source>
        <translation>只有其他负责人才能更改你的登录名。</translation>
    </message>
    <message>
        <source>A project needs a lead. Make someone else one first.</source>
        <translation>项目必须有负责人。请先将其他人设为负责人。</translation>
    </message>
    <message>
        <source>%1 is on a network share, where two machines could damage it. Work on a copy on this machine’s own disk. For a team, move that to a PostgreSQL server.</source>
        <translation>%1 位于网络共享上，两台机器同时使用可能损坏它。请复制到本机磁盘后使用。团队使用时，请将副本迁移到 PostgreSQL 服务器。</translation>
    </message>
    <message>
        <source>%1 is not a Gleaner project.</source>
        <translation>%1 不是 Gleaner 项目。</translation>
    </message>
    <message>
        <source>There is no project %1.</source>
        <translation>项目 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 already exists. A new project never replaces a file.</source>
        <translation>%1 已存在。新项目不会替换已有文件。</translation>
    </message>
    <message>
        <source>Cannot create %1: %2</source>
        <translation>无法创建 %1：%2</translation>
    </message>
    <message>
        <source>Ask for at least one annotation or judgment, and at most %1 of each.</source>
        <translation>至少需要一次标注或评判，且每种最多 %1 次。</translation>
    </message>
    <message>
        <source>A share is from 0 to 100 percent.</source>
        <translation>比例应在 0 到 100% 之间。</translation>
    </message>
    <message>
        <source>A share can be annotated twice only where the other rows are annotated once.</source>
        <translation>只有其余行标注一次时，才能对部分行进行二次标注。</translation>
    </message>
    <message numerus="yes">
        <source>Nobody counts twice or judges their own work, so this needs %n people.</source>
        <translation>
            <numerusform>同一人不能重复计票，也不能评判自己的工作，因此需要 %n 人。</numerusform>
        </translation>
    </message>
    <message>
        <source>A qualifying round has no policy. Start another round to change its pass mark.</source>
        <translation>资格测试没有批次规则。若要更改及格线，请另行发起一次。</translation>
    </message>
    <message>
        <source>Hidden checks need gold rows. Mark some labelled rows as gold first.</source>
        <translation>暗测题需要金标行。请先将一些已标注的行设为金标。</translation>
    </message>
    <message>
        <source>There is no qualifying round to pass. Start one first.</source>
        <translation>没有可参加的资格测试。请先发起一次。</translation>
    </message>
    <message>
        <source>This batch belongs to a crowd job. Set its judges and threshold in the job&apos;s design.</source>
        <translation>此批次属于众包作业。请在作业的设计中设置评判人数和阈值。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of this batch have no label to judge. Ask for at least one annotation.</source>
        <translation>
            <numerusform>此批次有 %Ln 行没有可评判的标签。请至少要求一次标注。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These people have labelled %Ln row(s) of the batch themselves, which leaves too few to judge.</source>
        <translation>
            <numerusform>该批次有 %Ln 行是这些人自己标注的，剩下能评判的人太少。</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting the votes</source>
        <translation>正在计票</translation>
    </message>
    <message>
        <source>Someone has changed the policy of batch %1 meanwhile.</source>
        <translation>有人在此期间更改了批次 %1 的规则。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) of %1 have no accepted label in the project. Import them first.</source>
        <translation>
            <numerusform>%1 中有 %Ln 条文本在项目中没有已采纳的标签。请先导入。</numerusform>
        </translation>
    </message>
    <message>
        <source>A qualifying round needs gold rows. Mark some labelled rows as gold first.</source>
        <translation>资格测试需要金标行。请先将一些已标注的行设为金标。</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>正在预测</translation>
    </message>
    <message>
        <source>“%1” is not a language code. Use one such as en, de or zh-CN.</source>
        <translation>“%1”不是语言代码。请使用 en、de 或 zh-CN 之类的代码。</translation>
    </message>
    <message>
        <source>%1 is read-only and of an earlier version, and there is no room for a copy in %2.</source>
        <translation>%1 为只读且属于较早的版本，而 %2 中没有空间存放副本。</translation>
    </message>
    <message>
        <source>Wiping the file</source>
        <translation>正在擦除文件中的残留</translation>
    </message>
    <message>
        <source>Finding every occurrence</source>
        <translation>正在查找所有出现之处</translation>
    </message>
    <message numerus="yes">
        <source>Purged %Ln text(s).</source>
        <translation>
            <numerusform>已彻底清除 %Ln 条文本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the twins, that was %Ln row(s).</source>
        <translation>
            <numerusform>连同重复文本，共 %Ln 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The project had no row for %Ln more: only a whole utterance matches, so search for a part of one.</source>
        <translation>
            <numerusform>另有 %Ln 条在项目中没有对应的行：只有完整的语句才能匹配，若只有部分内容，请先搜索。</numerusform>
        </translation>
    </message>
    <message>
        <source>Later imports will leave these texts out.</source>
        <translation>以后导入时会排除这些文本。</translation>
    </message>
    <message>
        <source>A reply can have %L1 characters.</source>
        <translation>回复最多 %L1 个字符。</translation>
    </message>
    <message>
        <source>Some of these rows have been changed meanwhile. “%1” is now %2.</source>
        <translation>其中一些行在此期间已被更改。“%1”现在是 %2。</translation>
    </message>
    <message>
        <source>One edit can take %L1 rows, and this one has %L2.</source>
        <translation>一次编辑最多处理 %L1 行，而此次有 %L2 行。</translation>
    </message>
    <message>
        <source>That name has been merged or deleted meanwhile.</source>
        <translation>该名称在此期间已被合并或删除。</translation>
    </message>
    <message>
        <source>“%1” has been renamed meanwhile, to “%2”.</source>
        <translation>“%1”在此期间已重命名为“%2”。</translation>
    </message>
    <message>
        <source>Choose where it is to go.</source>
        <translation>请选择目标位置。</translation>
    </message>
    <message>
        <source>A guideline can have %L1 characters.</source>
        <translation>指南最多 %L1 个字符。</translation>
    </message>
    <message>
        <source>That note on “%1” has been changed meanwhile, to “%2”.</source>
        <translation>“%1”的该项备注在此期间已改为“%2”。</translation>
    </message>
    <message>
        <source>Name at least one other intent to split into.</source>
        <translation>请至少指定另一个要拆分出的意图。</translation>
    </message>
    <message>
        <source>The intent has no rows to split.</source>
        <translation>该意图没有可拆分的行。</translation>
    </message>
    <message>
        <source>That would merge a name into itself.</source>
        <translation>不能将名称合并到其自身。</translation>
    </message>
    <message>
        <source>The intent “%1” would be left without its domain.</source>
        <translation>意图“%1”将失去所属领域。</translation>
    </message>
    <message>
        <source>The name “%1” is taken there. To make one label of two, merge them.</source>
        <translation>名称“%1”在该处已被占用。若要将两个标签合为一个，请使用合并。</translation>
    </message>
    <message>
        <source>A batch holds from 1 to %L1 utterances.</source>
        <translation>一个批次可包含 1 到 %L1 条语句。</translation>
    </message>
    <message>
        <source>There is no strategy “%1”.</source>
        <translation>没有名为“%1”的策略。</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln utterance(s) within these limits are labelled or waiting in a batch: %1.</source>
        <translation>
            <numerusform>符合以下限定条件的 %Ln 条语句都已标注或正在批次中等待：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool is empty. Import unlabelled utterances first.</source>
        <translation>语料池为空。请先导入未标注的语句。</translation>
    </message>
    <message>
        <source>Every utterance of the pool is labelled or waiting in a batch. Import more, or discard a batch.</source>
        <translation>语料池中的语句都已标注或正在批次中等待。请导入更多语句，或丢弃一个批次。</translation>
    </message>
    <message>
        <source>There are no labels to train on. Import or tag some first.</source>
        <translation>没有可用于训练的标签。请先导入或标注一些。</translation>
    </message>
    <message>
        <source>This would be no independent vote: %1.</source>
        <translation>这不能算作独立的投票：%1。</translation>
    </message>
    <message>
        <source>You have labelled this row, so somebody else must judge it.</source>
        <translation>此行是你标注的，因此必须由其他人评判。</translation>
    </message>
    <message>
        <source>This batch belongs to a crowd job. Close the job first.</source>
        <translation>此批次属于众包作业。请先关闭作业。</translation>
    </message>
    <message>
        <source>Cannot use that target: %1.</source>
        <translation>无法使用该目标：%1。</translation>
    </message>
    <message>
        <source>Name the domain to select for. The project has these: %1.</source>
        <translation>请指定要为哪个领域挑选。项目中的领域有：%1。</translation>
    </message>
    <message>
        <source>The project has no “%1”. Did you mean “%2”?</source>
        <translation>项目中没有“%1”。你是指“%2”吗？</translation>
    </message>
    <message>
        <source>The project has no “%1”. It has these: %2.</source>
        <translation>项目中没有“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>“%1” has no labels yet, but other intents of the target do. Select for it alone, or give keywords.</source>
        <translation>“%1”还没有标签，但目标中的其他意图已有。请单独为它挑选，或提供关键词。</translation>
    </message>
    <message>
        <source>(junk)</source>
        <translation>（无效）</translation>
    </message>
    <message>
        <source>(unsupported)</source>
        <translation>（不支持）</translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>（已删除）</translation>
    </message>
    <message>
        <source>Reading the votes</source>
        <translation>正在读取投票</translation>
    </message>
    <message>
        <source>%1 of %L2</source>
        <translation>%1（共 %L2）</translation>
    </message>
    <message>
        <source>lead</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>annotator</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>qualified</source>
        <translation>已获资格</translation>
    </message>
    <message>
        <source>failed to qualify</source>
        <translation>未获资格</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>%1 (%L2 to %L3)</source>
        <translation>%1（%L2 至 %L3）</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>身份</translation>
    </message>
    <message>
        <source>Annotated</source>
        <translation>已标注</translation>
    </message>
    <message>
        <source>Judged</source>
        <translation>已评判</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>已略过</translation>
    </message>
    <message>
        <source>Seconds each</source>
        <translation>每条用时（秒）</translation>
    </message>
    <message>
        <source>Right on gold</source>
        <translation>金标正确率</translation>
    </message>
    <message>
        <source>Suggestions unchanged</source>
        <translation>建议未改动率</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Span F1</source>
        <translation>片段 F1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>Confused labels</source>
        <translation>易混淆的标签</translation>
    </message>
    <message>
        <source>%1 and %2 (slots)</source>
        <translation>%1 和 %2（槽位）</translation>
    </message>
    <message>
        <source>No row has two annotations yet. Give a batch a policy that asks for two, if only on a share of it.</source>
        <translation>还没有标注过两次的行。请为批次设置要求两次标注的规则，只针对部分行也可以。</translation>
    </message>
    <message>
        <source>Everyone has given the same intent every time, so agreement beyond chance is not defined.</source>
        <translation>所有人每次都给出了同一个意图，因此无法计算超出偶然的一致性。</translation>
    </message>
    <message>
        <source>So few rows say little. Collect at least %1.</source>
        <translation>行数太少，说明不了问题。请至少收集 %1 行。</translation>
    </message>
    <message>
        <source>With alpha at 0.80 or more, the intents are reliable.</source>
        <translation>alpha 不低于 0.80，意图标注可靠。</translation>
    </message>
    <message>
        <source>With alpha below 0.80, single labels are only fairly reliable. The confused labels show which guidelines to sharpen.</source>
        <translation>alpha 低于 0.80，单个标签只是大致可靠。从易混淆的标签可以看出哪些指南需要细化。</translation>
    </message>
    <message>
        <source>With alpha below 0.67, single labels are not reliable. Sharpen the guidelines of the confused labels, and ask for more votes.</source>
        <translation>alpha 低于 0.67，单个标签不可靠。请细化易混淆标签的指南，并征集更多投票。</translation>
    </message>
    <message>
        <source>Rows of the sample without a label yet: %L1. The others stand in for them.</source>
        <translation>样本中尚无标签的行：%L1。暂由其余行代表。</translation>
    </message>
    <message>
        <source>There is no traffic to sample. Import unlabelled utterances first.</source>
        <translation>没有可抽样的流量。请先导入未标注的语句。</translation>
    </message>
    <message>
        <source>A test set holds from %L1 to %L2 utterances.</source>
        <translation>测试集可包含 %L1 到 %L2 条语句。</translation>
    </message>
    <message>
        <source>Every text of the sample is a test row already, so there is nothing to tag.</source>
        <translation>样本中的每条文本都已是测试行，因此无需标注。</translation>
    </message>
    <message numerus="yes">
        <source>Batch %1 has %Ln utterance(s) to tag blind. The sample counts once half of them are done.</source>
        <translation>
            <numerusform>批次 %1 有 %Ln 条语句需要盲标。完成一半后样本即生效。</numerusform>
        </translation>
    </message>
    <message>
        <source>No sample of the traffic is at least half tagged. Build a test set, and tag its batch.</source>
        <translation>没有已标注至少一半的流量样本。请构建测试集并标注其批次。</translation>
    </message>
    <message>
        <source>The project has no test rows. Import some, or build a test set.</source>
        <translation>项目中没有测试行。请导入一些，或构建测试集。</translation>
    </message>
    <message>
        <source>The sample of the traffic takes over once half of it is tagged.</source>
        <translation>流量样本标注完一半后，将改用该样本。</translation>
    </message>
    <message>
        <source>Training texts that are test rows too: %L1. No model is measured on a text that it has seen, so one that is trained on them all will do better on those.</source>
        <translation>同时是测试行的训练文本：%L1。模型不会在见过的文本上评测，因此用全部文本训练的模型在这些文本上会表现更好。</translation>
    </message>
    <message>
        <source>Every training row is also a test row, so none is left to train on.</source>
        <translation>每个训练行同时都是测试行，因此没有可用于训练的行。</translation>
    </message>
    <message>
        <source>There are no real labels to measure on, and generated ones never count. Import test rows, or build a test set.</source>
        <translation>没有可用于评测的真实标签，生成的标签不计入。请导入测试行，或构建测试集。</translation>
    </message>
    <message>
        <source>In “%1”, the day and the month could be either way round. Write it as YYYY-MM-DD.</source>
        <translation>无法确定“%1”中日和月的顺序。请写成 YYYY-MM-DD。</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write it like 2026-03-31, 2026-03 or 30d.</source>
        <translation>“%1”不是有效的时间。请写成 2026-03-31、2026-03 或 30d 的形式。</translation>
    </message>
    <message>
        <source>%1 %2 UTC</source>
        <translation>%1 %2 UTC</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1 期间</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>The period ends before it starts.</source>
        <translation>时段的结束时间早于开始时间。</translation>
    </message>
    <message>
        <source>The lowest confidence is above the highest.</source>
        <translation>置信度下限高于上限。</translation>
    </message>
    <message>
        <source>fallbacks</source>
        <translation>兜底</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>渠道 %1</translation>
    </message>
    <message>
        <source>conversation %1</source>
        <translation>会话 %1</translation>
    </message>
    <message>
        <source>guess %1</source>
        <translation>预测 %1</translation>
    </message>
    <message>
        <source>confidence from %1</source>
        <translation>置信度不低于 %1</translation>
    </message>
    <message>
        <source>confidence up to %1</source>
        <translation>置信度不高于 %1</translation>
    </message>
    <message>
        <source>A log with the same turns was imported or undone while this import ran. Try again.</source>
        <translation>此次导入期间，含相同发言的日志被导入或撤销了。请重试。</translation>
    </message>
    <message>
        <source>None has a time.</source>
        <translation>所有语句都没有时间。</translation>
    </message>
    <message>
        <source>Its times run from %1 to %2.</source>
        <translation>其时间从 %1 到 %2。</translation>
    </message>
    <message>
        <source>None has a channel.</source>
        <translation>所有语句都没有渠道。</translation>
    </message>
    <message>
        <source>Its channels include %1.</source>
        <translation>其渠道包括 %1。</translation>
    </message>
    <message>
        <source>None is in that conversation.</source>
        <translation>没有语句属于该会话。</translation>
    </message>
    <message>
        <source>None has such a confidence.</source>
        <translation>没有语句具有这样的置信度。</translation>
    </message>
    <message>
        <source>None is a fallback.</source>
        <translation>没有兜底的语句。</translation>
    </message>
    <message>
        <source>None has such a guess.</source>
        <translation>没有语句具有这样的预测。</translation>
    </message>
    <message>
        <source>Each limit is met by some, but none meets them all.</source>
        <translation>每项条件都有语句符合，但没有语句同时符合全部条件。</translation>
    </message>
    <message>
        <source>Cannot limit the pool by time: %1, and import the file again.</source>
        <translation>无法按时间限定语料池：%1，然后重新导入该文件。</translation>
    </message>
    <message>
        <source>Finding the turns within the limits</source>
        <translation>正在查找符合限定条件的发言</translation>
    </message>
    <message>
        <source>No utterance of the pool is within these limits: %1. %2</source>
        <translation>语料池中没有符合以下限定条件的语句：%1。%2</translation>
    </message>
    <message>
        <source>That name has been edited elsewhere since then, so this step has to stay as it is.</source>
        <translation>该名称此后已在别处被编辑，因此这一步只能保持原样。</translation>
    </message>
    <message>
        <source>The project has no lists from %1.</source>
        <translation>项目中没有来自 %1 的列表。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用于</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目数</translation>
    </message>
    <message>
        <source>the project does not have this text</source>
        <translation>项目中没有此文本</translation>
    </message>
    <message>
        <source>the row has been deleted</source>
        <translation>该行已被删除</translation>
    </message>
    <message>
        <source>“%1” has another label</source>
        <translation>“%1”有其他标签</translation>
    </message>
    <message>
        <source>the row does not have the label that was judged</source>
        <translation>该行没有被评判的那个标签</translation>
    </message>
    <message>
        <source>“%1” has labelled this row, and cannot judge it</source>
        <translation>“%1”标注过此行，不能评判它</translation>
    </message>
    <message>
        <source>The project has several bots. Name one by its number.</source>
        <translation>项目中有多个机器人。请用编号指定一个。</translation>
    </message>
    <message>
        <source>No bot has been imported for training.</source>
        <translation>尚未导入用于训练的机器人。</translation>
    </message>
    <message>
        <source>Another bot has been imported from %1 since.</source>
        <translation>此后已从 %1 导入了另一个机器人。</translation>
    </message>
    <message>
        <source>%1 is no longer there. If it has moved, import it from its new place as bot %2.</source>
        <translation>%1 已不存在。如果它已移动，请从新位置将其作为机器人 %2 导入。</translation>
    </message>
    <message>
        <source>%1 cannot be written back, since that takes a Rasa bot or a Dialogflow agent. Export it instead.</source>
        <translation>无法写回 %1，只有 Rasa 机器人或 Dialogflow 代理支持写回。请改用导出。</translation>
    </message>
    <message>
        <source>There is nothing to write back.</source>
        <translation>没有可写回的内容。</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln file(s): %L1 added, %L2 relabelled and %L3 removed.</source>
        <translation>
            <numerusform>在 %Ln 个文件中：添加 %L1 条，改标签 %L2 条，移除 %L3 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot still needs to be told how to answer these intents: %1.</source>
        <translation>还需要为机器人设置如何回应以下意图：%1。</translation>
    </message>
    <message>
        <source>These intents have no examples left, while the rest of the bot may still name them: %1.</source>
        <translation>以下意图已没有示例，但机器人的其他部分可能仍在引用它们：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s) were changed in the bot since it was imported, and stay so. Import it again to take them in.</source>
        <translation>
            <numerusform>%Ln 个示例在导入后已在机器人中被更改，将保持不变。重新导入即可纳入这些更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>The labels of these masked examples cannot be written without their stand-ins. Change them in the bot by hand: %1.</source>
        <translation>以下已脱敏示例的标签无法在不带替代值的情况下写入。请在机器人中手动更改：%1。</translation>
    </message>
    <message>
        <source>Examples that a pattern masked on import are listed as removed and added in the bot. Change their labels there by hand.</source>
        <translation>导入时按模式脱敏的示例，会列为在机器人中被移除又添加。请在那里手动更改其标签。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are pending, disputed or in conflict with a twin, and stay out.</source>
        <translation>
            <numerusform>%Ln 行待定、有争议或与重复文本冲突，不会写入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are test rows too, and stay out.</source>
        <translation>
            <numerusform>%Ln 行同时也是测试行，不会写入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln generated row(s) stay out.</source>
        <translation>
            <numerusform>生成的 %Ln 行不会写入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) belong to other bots.</source>
        <translation>
            <numerusform>%Ln 行属于其他机器人。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are in other languages, and stay out.</source>
        <translation>
            <numerusform>%Ln 行使用其他语言，不会写入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) stay out, since the bot has their intent&apos;s name for another.</source>
        <translation>
            <numerusform>%Ln 行不会写入，因为其意图的名称在机器人中已用于另一个意图。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) stay out, since the bot lacks their domain: %1.</source>
        <translation>
            <numerusform>%Ln 行不会写入，因为机器人没有其领域：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing back</source>
        <translation>正在写回</translation>
    </message>
    <message>
        <source>The project has changed since it was compared. Nothing was written.</source>
        <translation>项目在比较之后已被更改。未写入任何内容。</translation>
    </message>
    <message>
        <source>%1 shares almost nothing with the bot that was imported from there. Import it first.</source>
        <translation>%1 与此前从该处导入的机器人几乎没有相同之处。请先导入。</translation>
    </message>
    <message>
        <source>Nothing was written to %1, since “%2” would not read back from it as it should.</source>
        <translation>未向 %1 写入任何内容，因为“%2”写入后无法正确读回。</translation>
    </message>
    <message>
        <source>Nothing was written to %1, since not all of it would read back.</source>
        <translation>未向 %1 写入任何内容，因为写入后无法全部读回。</translation>
    </message>
    <message>
        <source>Threshold, as a share of the votes</source>
        <translation>阈值（得票比例）</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已采纳</translation>
    </message>
    <message>
        <source>Intent only</source>
        <translation>仅意图</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已否决</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待定</translation>
    </message>
    <message>
        <source>Labels that are right</source>
        <translation>正确的标签</translation>
    </message>
    <message>
        <source>Before validation</source>
        <translation>验证前</translation>
    </message>
    <message>
        <source>(the other %1)</source>
        <translation>（其余 %1 个）</translation>
    </message>
    <message>
        <source>Most often, %1 takes “%2” for “%3” (rows: %4).</source>
        <translation>%1 最常把“%2”误判为“%3”（%4 行）。</translation>
    </message>
    <message>
        <source>%1 gets every domain right.</source>
        <translation>%1 的领域判断全部正确。</translation>
    </message>
    <message>
        <source>%1 gets all of these intents right.</source>
        <translation>%1 对这些意图的判断全部正确。</translation>
    </message>
    <message>
        <source>True</source>
        <translation>真实值</translation>
    </message>
    <message>
        <source>Predicted by %1</source>
        <translation>%1 的预测</translation>
    </message>
    <message>
        <source>%1, predicted as %2</source>
        <translation>%1，被预测为 %2</translation>
    </message>
    <message>
        <source>What is taken for what?</source>
        <translation>什么被误判成了什么？</translation>
    </message>
    <message>
        <source>Gleaner’s intent model is measured on %1 labelled rows that were held out, balanced by intent.</source>
        <translation>Gleaner 的意图模型在留出的 %1 个已标注行上评测，这些行已按意图均衡。</translation>
    </message>
    <message>
        <source>Gleaner’s intent model is measured on the test rows (%1).</source>
        <translation>Gleaner 的意图模型在测试行（%1 行）上评测。</translation>
    </message>
    <message>
        <source>The training sets are balanced by intent and double in size, with up to %1 of each size.</source>
        <translation>训练集按意图均衡，规模逐次翻倍，每种规模最多 %1 个。</translation>
    </message>
    <message>
        <source>Above %1 rows, the small intents have no more to give.</source>
        <translation>超过 %1 行后，较小的意图已没有更多数据。</translation>
    </message>
    <message>
        <source>Gleaner, with the range of its repeats</source>
        <translation>Gleaner，含重复实验的范围</translation>
    </message>
    <message>
        <source>Intents right</source>
        <translation>意图正确率</translation>
    </message>
    <message>
        <source>Yes: going from %1 rows to %2 takes Gleaner’s model from %3 of the intents right to %4.</source>
        <translation>是：从 %1 行增加到 %2 行，Gleaner 模型的意图正确率从 %3 提高到 %4。</translation>
    </message>
    <message>
        <source>Not clearly: going from %1 rows to %2 takes Gleaner’s model from %3 of the intents right to %4.</source>
        <translation>不明显：从 %1 行增加到 %2 行，Gleaner 模型的意图正确率从 %3 变为 %4。</translation>
    </message>
    <message>
        <source>Do more rows still help?</source>
        <translation>增加行数还有帮助吗？</translation>
    </message>
    <message>
        <source>With %1 rows, Gleaner’s model gets %2 of the intents right.</source>
        <translation>使用 %1 行时，Gleaner 模型的意图正确率为 %2。</translation>
    </message>
    <message>
        <source>Cheapest threshold</source>
        <translation>代价最低的阈值</translation>
    </message>
    <message>
        <source>With “%1”, the cheapest threshold for Gleaner’s model is %2 at the smallest size, and %3 at the largest.</source>
        <translation>采用“%1”时，Gleaner 模型代价最低的阈值在规模最小时为 %2，最大时为 %3。</translation>
    </message>
    <message>
        <source>Does the threshold move?</source>
        <translation>阈值会变化吗？</translation>
    </message>
    <message>
        <source>Gleaner with %1 rows</source>
        <translation>Gleaner（%1 行）</translation>
    </message>
    <message>
        <source>%1, “%2”</source>
        <translation>%1，“%2”</translation>
    </message>
    <message>
        <source>At a threshold of %1, %2 are correct, %3 incorrect and %4 unknown.</source>
        <translation>阈值为 %1 时，正确 %2，错误 %3，拒识 %4。</translation>
    </message>
    <message>
        <source>Substitutions</source>
        <translation>替换错误</translation>
    </message>
    <message>
        <source>Deletions</source>
        <translation>删除错误</translation>
    </message>
    <message>
        <source>Insertions</source>
        <translation>插入错误</translation>
    </message>
    <message>
        <source>%1 gets %2 of the intents and slots wrong</source>
        <translation>%1 的意图和槽位错误率为 %2</translation>
    </message>
    <message>
        <source>%1 gets %2 of the intents wrong</source>
        <translation>%1 的意图错误率为 %2</translation>
    </message>
    <message>
        <source>%1, and Gleaner’s model %2.</source>
        <translation>%1，Gleaner 模型为 %2。</translation>
    </message>
    <message>
        <source>%1, and does worst in “%2”.</source>
        <translation>%1，在“%2”中表现最差。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Model, domain</source>
        <translation>模型、领域</translation>
    </message>
    <message>
        <source>Slot error rate</source>
        <translation>槽位错误率</translation>
    </message>
    <message>
        <source>%1, all</source>
        <translation>%1，全部</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Where is the model wrong?</source>
        <translation>模型错在哪里？</translation>
    </message>
    <message>
        <source>Rows in scope</source>
        <translation>范围内的行</translation>
    </message>
    <message>
        <source>Slot error rate (SER)</source>
        <translation>槽位错误率（SER）</translation>
    </message>
    <message>
        <source>Intent accuracy</source>
        <translation>意图准确率</translation>
    </message>
    <message>
        <source>Slot F1</source>
        <translation>槽位 F1</translation>
    </message>
    <message>
        <source>False accepts, of out-of-scope rows</source>
        <translation>范围外行的误接受率</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>All measures</source>
        <translation>所有指标</translation>
    </message>
    <message>
        <source>Without a threshold, %1 gives an intent to %2 of the requests that are out of scope.</source>
        <translation>不设阈值时，%1 会为 %2 的范围外请求给出意图。</translation>
    </message>
    <message>
        <source>No row is out of scope, so nothing here shows how %1 treats requests that it should turn down.</source>
        <translation>没有范围外的行，因此无法看出 %1 如何处理应当拒识的请求。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Gleaner’s F1</source>
        <translation>Gleaner 的 F1</translation>
    </message>
    <message>
        <source>%1 gets them all right.</source>
        <translation>%1 全部正确。</translation>
    </message>
    <message>
        <source>%1 errs most often on “%2”, where its F1 is %3.</source>
        <translation>%1 在“%2”上出错最多，其 F1 为 %3。</translation>
    </message>
    <message>
        <source>True or predicted: %1</source>
        <translation>真实值或预测值：%1</translation>
    </message>
    <message>
        <source>True: %1</source>
        <translation>真实值：%1</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>预测值：%1</translation>
    </message>
    <message>
        <source>SER</source>
        <translation>SER</translation>
    </message>
    <message>
        <source>False accepts</source>
        <translation>误接受</translation>
    </message>
    <message>
        <source>Wrongly put in %1</source>
        <translation>误归入 %1</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>领域</translation>
    </message>
    <message>
        <source>%1 puts %2 of all other rows in “%3”, more than in any other domain.</source>
        <translation>%1 将其他所有行中的 %2 归入了“%3”，多于任何其他领域。</translation>
    </message>
    <message>
        <source>%1 puts no row in a wrong domain.</source>
        <translation>%1 没有将任何行归入错误的领域。</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>By a lead, or without a reason</source>
        <translation>由负责人否决，或未注明原因</translation>
    </message>
    <message>
        <source>Another request</source>
        <translation>请求不符</translation>
    </message>
    <message>
        <source>Wrong values</source>
        <translation>值有误</translation>
    </message>
    <message>
        <source>Bad language</source>
        <translation>语言有问题</translation>
    </message>
    <message>
        <source>Being judged</source>
        <translation>评判中</translation>
    </message>
    <message>
        <source>(no values)</source>
        <translation>（无值）</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>The job is complete.</source>
        <translation>作业已完成。</translation>
    </message>
    <message>
        <source>The budget is used up: pause the job and raise it to get the rest.</source>
        <translation>预算已用尽：请暂停作业并提高预算，以完成剩余部分。</translation>
    </message>
    <message>
        <source>The pilot is done: check a sample, and then resume.</source>
        <translation>试运行已完成：请先抽查，然后继续。</translation>
    </message>
    <message>
        <source>Failed to qualify: %L1 of %L2 workers. Look at the questions.</source>
        <translation>%L2 名工作者中有 %L1 名未通过资格测试。请检查测试题。</translation>
    </message>
    <message>
        <source>The job takes at least %L1 workers, and has had %L2.</source>
        <translation>作业至少需要 %L1 名工作者，目前已有 %L2 名。</translation>
    </message>
    <message>
        <source>Phrasings</source>
        <translation>说法</translation>
    </message>
    <message>
        <source>Still to write</source>
        <translation>待撰写</translation>
    </message>
    <message>
        <source>(the others)</source>
        <translation>（其余）</translation>
    </message>
    <message>
        <source>Accepted: %L1 of the %L2 phrasings that are wanted. Being judged: %L3.</source>
        <translation>所需的 %L2 条说法中已采纳 %L1 条。评判中：%L3 条。</translation>
    </message>
    <message>
        <source>How far has it got?</source>
        <translation>进展如何？</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Sent back by a validator</source>
        <translation>被校验器退回</translation>
    </message>
    <message>
        <source>What goes wrong?</source>
        <translation>哪里出了问题？</translation>
    </message>
    <message>
        <source>Nothing has been sent back or rejected so far.</source>
        <translation>目前没有被退回或否决的内容。</translation>
    </message>
    <message>
        <source>Rejected after judging: %1. Faults that the validators caught before that: %2.</source>
        <translation>评判后被否决：%1。此前被校验器发现的问题：%2。</translation>
    </message>
    <message>
        <source>Check a sample to learn how many are right.</source>
        <translation>抽查一下，即可了解有多少是正确的。</translation>
    </message>
    <message>
        <source>In the checked sample, %1 were right before validation, and %2 of the accepted ones.</source>
        <translation>在抽查的样本中，验证前的正确率为 %1，已采纳部分为 %2。</translation>
    </message>
    <message>
        <source>Of the accepted phrasings, %1 differ in more than their values.</source>
        <translation>在已采纳的说法中，%1 不只是值不同。</translation>
    </message>
    <message>
        <source>Are they right, and varied?</source>
        <translation>说法是否正确且多样？</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Right before validation</source>
        <translation>验证前正确率</translation>
    </message>
    <message>
        <source>Right after validation</source>
        <translation>验证后正确率</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>不重复</translation>
    </message>
    <message>
        <source>Distinct with values masked</source>
        <translation>遮蔽值后不重复</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>回答数</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>报酬</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>时薪</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>撰写</translation>
    </message>
    <message>
        <source>Judging</source>
        <translation>评判</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>测试题</translation>
    </message>
    <message>
        <source>Workers have earned %1 of the budget of %2.</source>
        <translation>工作者已赚取 %1，预算为 %2。</translation>
    </message>
    <message>
        <source>Workers have earned %1.</source>
        <translation>工作者已赚取 %1。</translation>
    </message>
    <message>
        <source>At their measured pace, that is %1 an hour.</source>
        <translation>按实测速度，相当于每小时 %1。</translation>
    </message>
    <message>
        <source>What does it pay?</source>
        <translation>报酬如何？</translation>
    </message>
    <message>
        <source>Phrasing</source>
        <translation>说法</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>所需数量</translation>
    </message>
    <message>
        <source>By sequence</source>
        <translation>按序列</translation>
    </message>
    <message>
        <source>Sequences with all their phrasings: %1.</source>
        <translation>说法已收齐的序列：%1。</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>工作者</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>已撰写</translation>
    </message>
    <message>
        <source>Qualifying</source>
        <translation>资格测试</translation>
    </message>
    <message>
        <source>Hidden checks</source>
        <translation>暗测题</translation>
    </message>
    <message>
        <source>%1 (set aside)</source>
        <translation>%1（已搁置）</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Gleaner’s model is measured on a fifth of the labels, for lack of test rows: %1 in the target, and %2 elsewhere.</source>
        <translation>由于缺少测试行，Gleaner 模型在五分之一的标签上评测：目标内 %1 个，目标外 %2 个。</translation>
    </message>
    <message>
        <source>Gleaner’s model is measured on %1 test rows in the target, and %2 elsewhere.</source>
        <translation>Gleaner 模型在目标内的 %1 个测试行和目标外的 %2 个测试行上评测。</translation>
    </message>
    <message>
        <source>The start has every label that no batch brought. Bands and brackets are 95% intervals.</source>
        <translation>起点包含所有并非来自批次的标签。色带和括号表示 95% 区间。</translation>
    </message>
    <message>
        <source>Everything else</source>
        <translation>其余全部</translation>
    </message>
    <message>
        <source>Not clearly: with %1 labels, the error rate in “%2” went from %3 to %4, which may be chance.</source>
        <translation>不明显：增加 %1 个标签后，“%2”的错误率从 %3 变为 %4，可能只是偶然。</translation>
    </message>
    <message>
        <source>Yes: %1 labels cut the error rate in “%2” from %3 to %4.</source>
        <translation>是：%1 个标签使“%2”的错误率从 %3 降至 %4。</translation>
    </message>
    <message>
        <source>No: with %1 labels, the error rate in “%2” rose from %3 to %4.</source>
        <translation>否：增加 %1 个标签后，“%2”的错误率从 %3 升至 %4。</translation>
    </message>
    <message>
        <source>Is the labelling paying off?</source>
        <translation>标注有成效吗？</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签数</translation>
    </message>
    <message>
        <source>What did it take?</source>
        <translation>投入了多少？</translation>
    </message>
    <message>
        <source>These labels came from files, so there are no working hours to show.</source>
        <translation>这些标签来自文件，因此没有工时可显示。</translation>
    </message>
    <message>
        <source>The annotators spent %1 hours, or %2 seconds for a label.</source>
        <translation>标注员共用了 %1 小时，即每个标签 %2 秒。</translation>
    </message>
    <message>
        <source>Annotator hours</source>
        <translation>标注工时</translation>
    </message>
    <message>
        <source>another %1 labels should lower the error rate in “%5” by %2 points (90% interval: %3 to %4)</source>
        <translation>再增加 %1 个标签，预计可使“%5”的错误率降低 %2 个百分点（90% 区间：%3 至 %4）</translation>
    </message>
    <message>
        <source>Go on: %1.</source>
        <translation>建议继续：%1。</translation>
    </message>
    <message>
        <source>Consider stopping: %1, which is little.</source>
        <translation>可考虑停止：%1，收效甚微。</translation>
    </message>
    <message>
        <source>It could go either way: %1.</source>
        <translation>尚难定论：%1。</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Fall in the slot error rate</source>
        <translation>槽位错误率降幅</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Should we go on?</source>
        <translation>还要继续吗？</translation>
    </message>
    <message>
        <source>&lt; %L1</source>
        <translation>&lt; %L1</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>p, against the start</source>
        <translation>p 值（相对起点）</translation>
    </message>
    <message>
        <source>p, against the last</source>
        <translation>p 值（相对上一轮）</translation>
    </message>
    <message>
        <source>SER elsewhere</source>
        <translation>目标外 SER</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The rounds removed %1 of the errors, which the selection paper’s test finds significant; that test is lenient, so trust the interval more.</source>
        <translation>各轮共消除了 %1 的错误，按语句挑选论文中的检验，结果显著；该检验较宽松，请以区间为准。</translation>
    </message>
    <message>
        <source>The rounds removed %1 of the errors, which the selection paper’s test does not find significant.</source>
        <translation>各轮共消除了 %1 的错误，按语句挑选论文中的检验，结果不显著。</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>逐轮情况</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>升幅</translation>
    </message>
    <message>
        <source>Did anything else get worse?</source>
        <translation>其他方面有没有变差？</translation>
    </message>
    <message>
        <source>No other domain got clearly worse.</source>
        <translation>其他领域均未明显变差。</translation>
    </message>
    <message>
        <source>Yes: the error rate rose in %1.</source>
        <translation>有：%1 的错误率上升了。</translation>
    </message>
    <message>
        <source>No selected batch has labels yet. Select one and tag it, and this shows what it brought.</source>
        <translation>挑选出的批次都还没有标签。挑选并标注一个批次后，这里会显示其成效。</translation>
    </message>
    <message>
        <source>Progress in “%1”</source>
        <translation>“%1”的进展</translation>
    </message>
    <message>
        <source>No test row lies in “%1”, so there is nothing to measure on. Build a test set, or import test rows.</source>
        <translation>没有测试行属于“%1”，因此无法评测。请构建测试集，或导入测试行。</translation>
    </message>
    <message>
        <source>a sample of the traffic (%1 rows)</source>
        <translation>流量样本（%1 行）</translation>
    </message>
    <message>
        <source>the test rows (%1)</source>
        <translation>测试行（%1 行）</translation>
    </message>
    <message>
        <source>the training rows (%1), by cross-validation</source>
        <translation>训练行（%1 行，交叉验证）</translation>
    </message>
    <message>
        <source>the same rows</source>
        <translation>相同的行</translation>
    </message>
    <message>
        <source>the rows of its predictions (%1)</source>
        <translation>其预测所含的行（%1 行）</translation>
    </message>
    <message>
        <source>Taken to mean out of scope: %1.</source>
        <translation>视为范围外：%1。</translation>
    </message>
    <message>
        <source>Gleaner’s model</source>
        <translation>Gleaner 模型</translation>
    </message>
    <message>
        <source>The rows are weighted back, so the figures estimate live traffic.</source>
        <translation>各行已加权还原，因此这些数据可估计线上流量的表现。</translation>
    </message>
    <message>
        <source>These figures do not estimate live traffic, as a test set does: any selected rows are the hard ones, which biases them.</source>
        <translation>与测试集不同，这些数据不能估计线上流量的表现：挑选出的行都是难例，会造成偏差。</translation>
    </message>
    <message>
        <source>So few rows give only a first impression: do not ship on fewer than %1.</source>
        <translation>行数太少，只能作为初步参考：少于 %1 行时请勿据此上线。</translation>
    </message>
    <message>
        <source>Gleaner’s model is trained on %1 rows, and measured on %2.</source>
        <translation>Gleaner 模型用 %1 行训练，评测数据为%2。</translation>
    </message>
    <message>
        <source>%1 is measured on %2.</source>
        <translation>%1 的评测数据为%2。</translation>
    </message>
    <message>
        <source>(out of scope)</source>
        <translation>（范围外）</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows for %3, with the errors first.</source>
        <translation>%3 的 %2 行中的前 %1 行，错误在前。</translation>
    </message>
    <message>
        <source>Rows: %2, for %3, with the errors first.</source>
        <translation>%3 的 %2 行，错误在前。</translation>
    </message>
    <message>
        <source>Utterance</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>In the target</source>
        <translation>目标内</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>目标外</translation>
    </message>
    <message>
        <source>Unusable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Not tagged</source>
        <translation>未标注</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>语料池</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过筛选</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>选中</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>所有轮次</translation>
    </message>
    <message>
        <source>Picking these %1 utterances took %2 seconds in all.</source>
        <translation>挑选这 %1 条语句共用时 %2 秒。</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>选中的语句</translation>
    </message>
    <message>
        <source>What did the picks turn out to be?</source>
        <translation>选中的语句结果如何？</translation>
    </message>
    <message>
        <source>None is tagged yet.</source>
        <translation>尚未标注任何一条。</translation>
    </message>
    <message>
        <source>Of those that are tagged, %1 lie in their target, %2 elsewhere, and %3 are unusable.</source>
        <translation>在已标注的语句中，%1 在目标内，%2 在目标外，%3 不可用。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Utterances</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Open in the pool</source>
        <translation>语料池中待选</translation>
    </message>
    <message>
        <source>Passed the filter</source>
        <translation>通过筛选</translation>
    </message>
    <message>
        <source>Tagged</source>
        <translation>已标注</translation>
    </message>
    <message>
        <source>From the pool to batch %1</source>
        <translation>从语料池到批次 %1</translation>
    </message>
    <message>
        <source>Share of them</source>
        <translation>所占比例</translation>
    </message>
    <message>
        <source>%1 of 3 votes</source>
        <translation>3 票中得 %1 票</translation>
    </message>
    <message>
        <source>The committee’s votes in batch %1</source>
        <translation>批次 %1 中委员会的投票</translation>
    </message>
    <message>
        <source>The three classifiers disagree on %1 of the picks.</source>
        <translation>三个分类器对 %1 的选中语句存在分歧。</translation>
    </message>
    <message>
        <source>Score (the lowest are picked)</source>
        <translation>得分（选取最低者）</translation>
    </message>
    <message>
        <source>Passed, but not picked</source>
        <translation>通过筛选但未选中</translation>
    </message>
    <message>
        <source>The scores in batch %1</source>
        <translation>批次 %1 的得分</translation>
    </message>
    <message>
        <source>The batch takes the lowest %1 of those that passed the filter.</source>
        <translation>该批次选取通过筛选的语句中得分最低的 %1。</translation>
    </message>
    <message>
        <source>Turned out</source>
        <translation>实际结果</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>票数</translation>
    </message>
    <message>
        <source>Sure of slots</source>
        <translation>槽位置信度</translation>
    </message>
    <message>
        <source>%1 of 3</source>
        <translation>%1/3</translation>
    </message>
    <message>
        <source>Why it was picked</source>
        <translation>选中原因</translation>
    </message>
    <message>
        <source>The picks of batch %1</source>
        <translation>批次 %1 选中的语句</translation>
    </message>
    <message>
        <source>Why the first was picked: %1</source>
        <translation>第一条的选中原因：%1</translation>
    </message>
    <message>
        <source>Batch %1: %2, round %3</source>
        <translation>批次 %1：%2，第 %3 轮</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>挑选</translation>
    </message>
    <message>
        <source>What was picked, and why?</source>
        <translation>选中了什么，为什么？</translation>
    </message>
    <message>
        <source>No batch has been selected for training yet.</source>
        <translation>尚未挑选用于训练的批次。</translation>
    </message>
    <message>
        <source>%1 in one round</source>
        <translation>%1（单轮）</translation>
    </message>
    <message>
        <source>Targets: %1. First labels: %2. Rounds: %3, of %4 each. Seeds: %5. Noise: %6.</source>
        <translation>目标：%1。初始标签数：%2。轮数：%3，每轮 %4 条。随机种子数：%5。噪声：%6。</translation>
    </message>
    <message>
        <source>The judge is the model of one domain from the paper by Peshterliev et al., a maximum-entropy intent classifier with an out-of-domain class and a CRF, trained anew after every round.</source>
        <translation>评测所用的是 Peshterliev 等人论文中的单领域模型，由带领域外类别的最大熵意图分类器和 CRF 组成，每轮之后重新训练。</translation>
    </message>
    <message>
        <source>It is measured on the targets’ rows (%1) in a fifth of the corpus that was held out.</source>
        <translation>它在留出的五分之一语料中属于目标的行（%1 行）上评测。</translation>
    </message>
    <message>
        <source>It is measured on the targets’ test rows (%1).</source>
        <translation>它在目标的测试行（%1 行）上评测。</translation>
    </message>
    <message>
        <source>With hardly any rows outside a target there is no boundary to learn, so the strategies with a committee all picked as Gleaner then does. To tell them apart, take intents as the targets.</source>
        <translation>目标之外几乎没有行，也就没有边界可学，因此使用委员会的策略都按 Gleaner 在这种情况下的方式挑选。若要区分它们，请以意图作为目标。</translation>
    </message>
    <message>
        <source>Labels picked</source>
        <translation>已挑选的标签数</translation>
    </message>
    <message>
        <source>With %2 more labels, %1 takes the slot error rate from %3 to %4.</source>
        <translation>增加 %2 个标签后，%1 使槽位错误率从 %3 变为 %4。</translation>
    </message>
    <message>
        <source>%1 learns fastest: with %2 more labels, it takes the slot error rate from %3 to %4.</source>
        <translation>%1 学得最快：增加 %2 个标签后，槽位错误率从 %3 变为 %4。</translation>
    </message>
    <message>
        <source>%1*</source>
        <translation>%1*</translation>
    </message>
    <message>
        <source>%1 removes %2 of the errors.</source>
        <translation>%1 消除了 %2 的错误。</translation>
    </message>
    <message>
        <source>After the last round, nothing is below %1, which removes %2 of the errors; a star marks a difference from it by the paper’s test.</source>
        <translation>最后一轮之后，没有策略的错误率低于 %1，它消除了 %2 的错误；星号表示按论文中的检验与它存在差异。</translation>
    </message>
    <message>
        <source>%1 removes %2 of the errors, clearly more than the %3 of %4; a star marks a difference from that by the paper’s test.</source>
        <translation>%1 消除了 %2 的错误，明显多于 %4 的 %3；星号表示按论文中的检验与后者存在差异。</translation>
    </message>
    <message>
        <source>%1 removes %2 of the errors, but its lead over the %3 of %4 may be chance, even where the paper’s lenient test gives it a star.</source>
        <translation>%1 消除了 %2 的错误，但相对于 %4 的 %3，这一优势可能只是偶然，即使论文中较宽松的检验为其标了星号。</translation>
    </message>
    <message>
        <source>All targets</source>
        <translation>所有目标</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>Last SER</source>
        <translation>最终 SER</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Errors removed (ΔSER)</source>
        <translation>消除的错误（ΔSER）</translation>
    </message>
    <message>
        <source>Labels saved</source>
        <translation>节省的标签</translation>
    </message>
    <message>
        <source>%1 ends no better than it starts, so it sets no mark to reach.</source>
        <translation>%1 结束时并不比开始时好，因此无法作为基准。</translation>
    </message>
    <message>
        <source>Labels to reach %1</source>
        <translation>达到 %1 所需的标签数</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>节省</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>倍数</translation>
    </message>
    <message>
        <source>No other strategy reaches the %1 of %2 with fewer labels.</source>
        <translation>没有其他策略能以更少的标签达到 %2 的 %1。</translation>
    </message>
    <message>
        <source>%1 needs about %2 labels to get as far as %3 does with %4.</source>
        <translation>%1 只需约 %2 个标签，即可达到 %3 使用 %4 个标签的效果。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Words read</source>
        <translation>阅读词数</translation>
    </message>
    <message>
        <source>What was picked</source>
        <translation>选中了什么</translation>
    </message>
    <message>
        <source>Of what %1 picks, %2 is in the target, %3 belongs elsewhere and %4 is noise.</source>
        <translation>在 %1 选中的语句中，%2 在目标内，%3 在目标外，%4 是噪声。</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Errors by labels</source>
        <translation>错误随标签数的变化</translation>
    </message>
    <message>
        <source>Errors by labels in “%1”</source>
        <translation>“%1”中错误随标签数的变化</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>拒识</translation>
    </message>
    <message>
        <source>Ship %1 without a threshold: that costs %2, and turning answers down saves nothing.</source>
        <translation>上线 %1 时不设阈值：代价为 %2，拒识并不能降低代价。</translation>
    </message>
    <message>
        <source>At these costs it is cheapest to turn down every answer of %1: that costs %2, against %3 without a threshold.</source>
        <translation>按这些代价，拒识 %1 的所有回答最划算：代价为 %2，而不设阈值时为 %3。</translation>
    </message>
    <message>
        <source>Ship %1 with a threshold of %2: that costs %3 against %4 without one, and anything from %5 is statistically as good.</source>
        <translation>上线 %1 时将阈值设为 %2：代价为 %3，而不设阈值时为 %4；%5 范围内的阈值在统计上同样好。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（阈值 %2）</translation>
    </message>
    <message>
        <source>What users get: %1</source>
        <translation>用户得到的结果：%1</translation>
    </message>
    <message>
        <source>From the lowest threshold to the highest, incorrect answers go from %1 to %2, and unknowns from %3 to %4.</source>
        <translation>阈值从最低到最高，错误回答从 %1 变为 %2，拒识从 %3 变为 %4。</translation>
    </message>
    <message>
        <source>%1 names no intent for any row.</source>
        <translation>%1 没有为任何行给出意图。</translation>
    </message>
    <message>
        <source>The confidence of %1 is too high (calibration error %2, AUROC %3).</source>
        <translation>%1 的置信度偏高（校准误差 %2，AUROC %3）。</translation>
    </message>
    <message>
        <source>The confidence of %1 is too low (calibration error %2, AUROC %3).</source>
        <translation>%1 的置信度偏低（校准误差 %2，AUROC %3）。</translation>
    </message>
    <message>
        <source>On average, %1 is right about as often as it says (calibration error %2, AUROC %3).</source>
        <translation>平均而言，%1 的正确率与其置信度大致相符（校准误差 %2，AUROC %3）。</translation>
    </message>
    <message>
        <source>Answers that are right</source>
        <translation>正确的回答</translation>
    </message>
    <message>
        <source>Perfectly calibrated</source>
        <translation>完美校准</translation>
    </message>
    <message>
        <source>Confidence from %1 to %2</source>
        <translation>置信度 %1 至 %2</translation>
    </message>
    <message>
        <source>Can the confidence be trusted?</source>
        <translation>置信度可信吗？</translation>
    </message>
    <message>
        <source>For %1, thresholds by intent save %2 of the cost, on rows that were not used to choose them.</source>
        <translation>对于 %1，在未用于选定阈值的行上，按意图设置阈值可节省 %2 的代价。</translation>
    </message>
    <message>
        <source>Keep one threshold for %1: on rows that were not used to choose them, thresholds by intent save %2, which is no clear gain.</source>
        <translation>对 %1 保持单一阈值：在未用于选定阈值的行上，按意图设置阈值节省 %2，收益不明显。</translation>
    </message>
    <message>
        <source>Do thresholds by intent pay?</source>
        <translation>按意图设置阈值划算吗？</translation>
    </message>
    <message>
        <source>Keep one threshold for %1: no intent clearly needs its own.</source>
        <translation>对 %1 保持单一阈值：没有哪个意图明显需要单独的阈值。</translation>
    </message>
    <message>
        <source>Predicted intent</source>
        <translation>预测的意图</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>As good</source>
        <translation>同等效果范围</translation>
    </message>
    <message>
        <source>Saves here</source>
        <translation>此处节省</translation>
    </message>
    <message>
        <source>(all others)</source>
        <translation>（其余全部）</translation>
    </message>
    <message>
        <source>Costs of an error and an unknown</source>
        <translation>错误和拒识的代价</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>At its cheapest threshold, %1 answers %2 of the requests correctly and %3 incorrectly.</source>
        <translation>在代价最低的阈值下，%1 答对 %2 的请求，答错 %3。</translation>
    </message>
    <message>
        <source>It turns down %1 of those that are out of scope, which counts as correct.</source>
        <translation>它拒识了 %1 的范围外请求，这计为正确。</translation>
    </message>
    <message>
        <source>Cheapest thresholds</source>
        <translation>代价最低的阈值</translation>
    </message>
    <message>
        <source>%1 and %2, or by intent</source>
        <translation>%1 和 %2，或按意图设定</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Which threshold do we ship?</source>
        <translation>上线时用哪个阈值？</translation>
    </message>
    <message>
        <source>Threshold (above 1, everything is turned down)</source>
        <translation>阈值（大于 1 时全部拒识）</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>总代价</translation>
    </message>
    <message>
        <source>Cheapest, at %1</source>
        <translation>代价最低：%1</translation>
    </message>
    <message>
        <source>Statistically as good</source>
        <translation>统计上同样好</translation>
    </message>
    <message>
        <source>On as many requests, Gleaner’s model would cost %1 at its own threshold.</source>
        <translation>请求数相同时，Gleaner 模型在其自身阈值下的代价为 %1。</translation>
    </message>
    <message>
        <source>A threshold does not carry over to another model.</source>
        <translation>阈值不能照搬到其他模型。</translation>
    </message>
    <message>
        <source>No row states an intent, so there is nothing to weigh.</source>
        <translation>没有任何行注明意图，因此无从权衡。</translation>
    </message>
    <message>
        <source>Scoring the pool</source>
        <translation>正在为语料池打分</translation>
    </message>
    <message>
        <source>%1 searched the open utterances (%2), and weighed those that may be in the target (%3). Each pick should prevent the most errors, given the picks before it.</source>
        <translation>%1 搜索了待选语句（%2 条），并权衡了其中可能属于目标的语句（%3 条）。在此前已选语句的基础上，每次都选取预计能避免最多错误的一条。</translation>
    </message>
    <message>
        <source>%1 drew at random from the open utterances (%2).</source>
        <translation>%1 从待选语句（%2 条）中随机抽取。</translation>
    </message>
    <message>
        <source>%1 scored every open utterance (%2), and its filter kept %3.</source>
        <translation>%1 为每条待选语句（共 %2 条）打分，经筛选保留了 %3 条。</translation>
    </message>
    <message>
        <source>%1 of the 3 classifiers put it in the target (logistic %2, squared %3, hinge %4; 0 is the boundary).</source>
        <translation>3 个分类器中有 %1 个将其归入目标（logistic %2，squared %3，hinge %4；0 为边界）。</translation>
    </message>
    <message>
        <source>It is probably in the target, but a model trained on the labels so far would turn it away, or nearly. Its label should bring in others with the same words.</source>
        <translation>它很可能属于目标，但用现有标签训练的模型会拒识或几乎拒识它。标注它应能带动含相同词语的其他语句被识别。</translation>
    </message>
    <message>
        <source>The model is unsure of its intent, as it is of others with the same words.</source>
        <translation>模型对它的意图没有把握，对含相同词语的其他语句也是如此。</translation>
    </message>
    <message>
        <source>The tagger is unsure of its slots, as it is of others with the same words.</source>
        <translation>槽位标注器对它的槽位没有把握，对含相同词语的其他语句也是如此。</translation>
    </message>
    <message>
        <source>Of the rows that were left, it has the most to teach the model.</source>
        <translation>在剩余的行中，它能让模型学到的最多。</translation>
    </message>
    <message>
        <source>It was marked unsupported before the target was added, and now looks like the target.</source>
        <translation>它在添加目标之前被标为不支持，现在看来像是属于目标。</translation>
    </message>
    <message>
        <source>Too few rows passed the filter, and this one was among the nearest to passing.</source>
        <translation>通过筛选的行太少，而它是最接近通过的行之一。</translation>
    </message>
    <message>
        <source>It has a keyword, and words that the picks before it lack.</source>
        <translation>它含有关键词，以及此前所选语句中没有的词。</translation>
    </message>
    <message>
        <source>It has common words that the picks before it lack.</source>
        <translation>它含有此前所选语句中没有的常用词。</translation>
    </message>
    <message>
        <source>The model can hardly choose between two intents for it: its score is %1.</source>
        <translation>模型难以在两个意图之间为它作出选择：其得分为 %1。</translation>
    </message>
    <message>
        <source>It was drawn at random from the %1 that passed the filter.</source>
        <translation>它是从通过筛选的 %1 条语句中随机抽取的。</translation>
    </message>
    <message>
        <source>Its score of %1 is among the %2 lowest of the %3 that passed the filter.</source>
        <translation>其得分为 %1，在通过筛选的 %3 条语句中属于最低的 %2 条。</translation>
    </message>
    <message>
        <source>No open utterance contains %1, so this is a varied sample of the pool.</source>
        <translation>没有待选语句包含 %1，因此这是语料池的多样化样本。</translation>
    </message>
    <message>
        <source>Chosen for variety among the utterances with %1 (%2 of %3).</source>
        <translation>从含有 %1 的语句（%3 条中的 %2 条）中按多样性选出。</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln most like those filled the batch.</source>
        <translation>
            <numerusform>已用与之最相似的 %Ln 条补足批次。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool was limited to: %1.</source>
        <translation>语料池的限定条件：%1。</translation>
    </message>
    <message>
        <source>These rows were sent from the data browser.</source>
        <translation>这些行是从数据页发送的。</translation>
    </message>
    <message>
        <source>These are the rows of an intent that is being split. Each keeps its label until it is answered.</source>
        <translation>这些行属于正在拆分的意图。各行在得到回答之前保留原标签。</translation>
    </message>
    <message>
        <source>This is a stratified sample of all traffic, in random order. Weighted back, it estimates how the model does on live requests.</source>
        <translation>这是全部流量的分层样本，顺序随机。加权还原后，可估计模型在线上请求中的表现。</translation>
    </message>
    <message>
        <source>These are the phrasings of a crowd job. Each joins the training data once its judges accept it.</source>
        <translation>这些是众包作业的说法。每条说法经评判员认可后即加入训练数据。</translation>
    </message>
    <message numerus="yes">
        <source>These are varied rows of a cluster of about %Ln utterance(s) that fitted no known intent. Its typical phrases are %1.</source>
        <translation>
            <numerusform>这些是从一个簇中选出的多样化的行，该簇约有 %Ln 条语句，不属于任何已知意图。其典型短语为 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>These rows were sent to you. When you are done, close this file and send it back.</source>
        <translation>这些行是发给你的。完成后，请关闭此文件并将其发回。</translation>
    </message>
    <message>
        <source>This is a qualifying round: the labels of its rows are known, and the answers change none.</source>
        <translation>这是资格测试：各行的标签已知，回答不会改变任何标签。</translation>
    </message>
    <message>
        <source>There are hardly any labels outside the target, so a sample of the pool stood in for them.</source>
        <translation>目标之外几乎没有标签，因此用语料池的样本代替。</translation>
    </message>
    <message>
        <source>With hardly any labels outside the target there is no boundary to learn, so what is worded like the labels counted as inside.</source>
        <translation>目标之外几乎没有标签，也就没有边界可学，因此措辞与已标注语句相似的都算作目标内。</translation>
    </message>
    <message>
        <source>With hardly any labels outside the target there is no boundary to learn, so these are the utterances that are hardest to place among its intents.</source>
        <translation>目标之外几乎没有标签，也就没有边界可学，因此选取的是最难在其各意图之间归类的语句。</translation>
    </message>
    <message>
        <source>None of the %1 is worded like the labels.</source>
        <translation>%1 条语句中没有措辞与已标注语句相似的。</translation>
    </message>
    <message>
        <source>Only those worded like the labels were considered (%1 of %2).</source>
        <translation>只考虑了措辞与已标注语句相似的语句（%2 条中的 %1 条）。</translation>
    </message>
    <message>
        <source>The target has no labels yet, so this is a varied sample of the pool. Keywords would narrow it.</source>
        <translation>目标还没有标签，因此这是语料池的多样化样本。关键词可以缩小范围。</translation>
    </message>
    <message>
        <source>The target has no slots, so the CRF played no part.</source>
        <translation>目标没有槽位，因此未使用 CRF。</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln nearest to passing filled the batch.</source>
        <translation>
            <numerusform>已用最接近通过筛选的 %Ln 条补足批次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It opens with %Ln request(s) marked unsupported before the target was added.</source>
        <translation>
            <numerusform>批次开头是在添加目标之前被标为不支持的 %Ln 个请求。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool had no more to give.</source>
        <translation>语料池中已没有更多语句。</translation>
    </message>
    <message>
        <source>No more were within the limits.</source>
        <translation>已没有更多符合限定条件的语句。</translation>
    </message>
    <message>
        <source>The tagger is %1 sure of its slots.</source>
        <translation>槽位标注器对其槽位的置信度为 %1。</translation>
    </message>
    <message>
        <source>Finding the target in the pool</source>
        <translation>正在语料池中查找目标</translation>
    </message>
    <message>
        <source>Choosing the batch</source>
        <translation>正在挑选批次</translation>
    </message>
    <message>
        <source>Probably in the target, and should prevent the most errors on the rest of it.</source>
        <translation>很可能属于目标，且预计能在目标的其余语句上避免最多错误。</translation>
    </message>
    <message>
        <source>Probably in the target, and least certain in domain and slots.</source>
        <translation>很可能属于目标，且领域和槽位最不确定。</translation>
    </message>
    <message>
        <source>Probably in the target, and nearest to its boundary on average.</source>
        <translation>很可能属于目标，且平均而言最接近其边界。</translation>
    </message>
    <message>
        <source>Probably in the target, and near its boundary for all three classifiers.</source>
        <translation>很可能属于目标，且在三个分类器中都接近其边界。</translation>
    </message>
    <message>
        <source>Disputed by the classifiers, and least certain in domain and slots.</source>
        <translation>分类器有分歧，且领域和槽位最不确定。</translation>
    </message>
    <message>
        <source>Disputed by the classifiers, and nearest to the boundary on average.</source>
        <translation>分类器有分歧，且平均而言最接近边界。</translation>
    </message>
    <message>
        <source>Disputed by the classifiers, and near the boundary for all three.</source>
        <translation>分类器有分歧，且在三个分类器中都接近边界。</translation>
    </message>
    <message>
        <source>Only just in the target, according to one logistic classifier.</source>
        <translation>按单个 logistic 分类器的判断，勉强属于目标。</translation>
    </message>
    <message>
        <source>Random, among those that the model puts in the target.</source>
        <translation>从模型归入目标的语句中随机抽取。</translation>
    </message>
    <message>
        <source>Random, from the whole pool.</source>
        <translation>从整个语料池中随机抽取。</translation>
    </message>
    <message>
        <source>“%1” is not an IP address. Use one of this machine&apos;s, such as 127.0.0.1.</source>
        <translation>“%1”不是 IP 地址。请使用本机的地址，例如 127.0.0.1。</translation>
    </message>
    <message>
        <source>A port is a number from 0 to 65535.</source>
        <translation>端口应为 0 到 65535 之间的数。</translation>
    </message>
    <message>
        <source>Port %1 is in use. Stop the server that has it, or choose another.</source>
        <translation>端口 %1 已被占用。请停止占用它的服务器，或选择其他端口。</translation>
    </message>
    <message>
        <source>Cannot listen on port %1 of %2: %3</source>
        <translation>无法监听 %2 的端口 %1：%3</translation>
    </message>
    <message>
        <source>“%1” must be a string.</source>
        <translation>“%1”必须是字符串。</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>“%1”必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>“lease” must be the number that came with the task.</source>
        <translation>“lease”必须是随任务下发的编号。</translation>
    </message>
    <message>
        <source>The request cannot be read: %1.</source>
        <translation>无法读取请求：%1。</translation>
    </message>
    <message>
        <source>There is no batch %1, or it was discarded.</source>
        <translation>批次 %1 不存在，或已被丢弃。</translation>
    </message>
    <message>
        <source>A long edit of %1 is running elsewhere. Try again when it has finished.</source>
        <translation>别处正在对 %1 进行耗时较长的编辑。请在其完成后重试。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>%1 所在的磁盘已满。</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Restore it from a backup.</source>
        <translation>%1 已损坏（%2）。请从备份恢复。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>无法使用 %1：%2。</translation>
    </message>
    <message>
        <source>That is no address of a project. Write it as postgresql://LOGIN@HOST/DATABASE, and characters such as / ? # in a password as %2F %3F %23.</source>
        <translation>这不是项目地址。请写成 postgresql://LOGIN@HOST/DATABASE，密码中的 / ? # 等字符请写成 %2F %3F %23。</translation>
    </message>
    <message>
        <source>The connection to %1 is lost.</source>
        <translation>与 %1 的连接已断开。</translation>
    </message>
    <message>
        <source>Qt’s driver for PostgreSQL is not installed. In Debian it is libqt6sql6-psql.</source>
        <translation>未安装 Qt 的 PostgreSQL 驱动。在 Debian 中，其软件包为 libqt6sql6-psql。</translation>
    </message>
    <message>
        <source>%1 needs your password.</source>
        <translation>%1 需要你的密码。</translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2.</source>
        <translation>无法连接到 %1：%2。</translation>
    </message>
    <message>
        <source>Another machine must prove its name with a certificate. If your own authority signed it, add ?sslrootcert=FILE to the address.</source>
        <translation>其他机器必须用证书证明其名称。如果证书由你自己的证书颁发机构签发，请在地址中加上 ?sslrootcert=FILE。</translation>
    </message>
    <message>
        <source>Only a lead can do that, and “%1” is an annotator.</source>
        <translation>只有负责人可以执行此操作，而“%1”是标注员。</translation>
    </message>
    <message>
        <source>The server has no login “%1”. Its administrator can make one with createuser.</source>
        <translation>服务器上没有登录名“%1”。管理员可以用 createuser 创建。</translation>
    </message>
    <message>
        <source>The login “%1” may not do that in %2: %3.</source>
        <translation>登录名“%1”无权在 %2 中执行此操作：%3。</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 为只读。</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only.</source>
        <translation>%1 或其所在文件夹为只读。</translation>
    </message>
    <message>
        <source>Enrichment %1</source>
        <translation>数据增强 %1</translation>
    </message>
    <message>
        <source>%1 cannot be brought up to date, because it refers to rows that it lacks.</source>
        <translation>无法升级 %1，因为它引用了其中不存在的行。</translation>
    </message>
    <message>
        <source>%1 is not a backup of a Gleaner project.</source>
        <translation>%1 不是 Gleaner 项目的备份。</translation>
    </message>
    <message>
        <source>%1 is a backup. Restore it to a new project.</source>
        <translation>%1 是备份。请将其恢复为新项目。</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Gleaner: its format is version %2, and this one reads up to %3.</source>
        <translation>%1 由较新的 Gleaner 保存：其格式版本为 %2，而当前程序最高可读取版本 %3。</translation>
    </message>
    <message>
        <source>%1 has been moved, and takes no more changes. Go on in %2.</source>
        <translation>%1 已迁移，不再接受更改。请在 %2 中继续。</translation>
    </message>
    <message>
        <source>Another program cleared this import away while it ran. Try again.</source>
        <translation>此次导入在进行期间被另一个程序清除了。请重试。</translation>
    </message>
    <message>
        <source>Only a lead can do that.</source>
        <translation>只有负责人可以执行此操作。</translation>
    </message>
    <message>
        <source>That row is no longer in the project. It was purged.</source>
        <translation>该行已被彻底清除，不在项目中了。</translation>
    </message>
    <message>
        <source>The project holds a damaged span.</source>
        <translation>项目中有损坏的片段。</translation>
    </message>
    <message>
        <source>An earlier import was undone while this one ran. Try again.</source>
        <translation>此次导入期间，先前的一次导入被撤销了。请重试。</translation>
    </message>
    <message>
        <source>The rows are gone, but another program is reading %1, so its bytes are not wiped yet. Close that program, and open the project again.</source>
        <translation>这些行已移除，但另一个程序正在读取 %1，因此其中的残留数据尚未擦除。请关闭该程序，然后重新打开项目。</translation>
    </message>
    <message>
        <source>%1 already holds a project. A new project never replaces one.</source>
        <translation>%1 中已有项目。新项目不会替换已有项目。</translation>
    </message>
    <message>
        <source>%1 has the encoding %2. Create the database with UTF8.</source>
        <translation>%1 的编码为 %2。请使用 UTF8 创建数据库。</translation>
    </message>
    <message>
        <source>The database %1 holds no project.</source>
        <translation>数据库 %1 中没有项目。</translation>
    </message>
    <message>
        <source>The login “%1” is not in the team of %2. A lead can add it.</source>
        <translation>登录名“%1”不在 %2 的团队中。负责人可以添加。</translation>
    </message>
    <message>
        <source>The login “%2” must be the first to open %1 with this version.</source>
        <translation>必须先由登录名“%2”用此版本打开 %1。</translation>
    </message>
    <message>
        <source>The rows are gone, but the server’s files of %1 are not wiped yet. That happens when the login “%2” opens the project.</source>
        <translation>这些行已移除，但服务器上 %1 的文件尚未擦除。登录名“%2”打开项目时会进行擦除。</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足，无法执行此操作。</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
    <message>
        <source>Cannot write to the folder %1.</source>
        <translation>无法写入文件夹 %1。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>已取消。未作任何更改。</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>The Unicode library failed: %1</source>
        <translation>Unicode 库出错：%1</translation>
    </message>
    <message>
        <source>… and %L1 more.</source>
        <translation>…另有 %L1 项。</translation>
    </message>
    <message>
        <source>A report&apos;s name ends in .html, and %1 does not.</source>
        <translation>报告的文件名应以 .html 结尾，而 %1 不是。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>Written by Gleaner on %1.</source>
        <translation>由 Gleaner 生成于 %1。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Rows that are right</source>
        <translation>正确的行</translation>
    </message>
    <message>
        <source>Errors: the stronger, the more</source>
        <translation>错误：颜色越深，数量越多</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>正确：%1</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>A chart is saved as .png, .svg or .csv, and a table as .csv.</source>
        <translation>图表可保存为 .png、.svg 或 .csv，表格可保存为 .csv。</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Tick &amp;all shown</source>
        <translation>勾选所有显示项(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Untick all shown</source>
        <translation>取消勾选所有显示项(&amp;U)</translation>
    </message>
    <message>
        <source>Tick what a person would ask for. You can rename them afterwards.</source>
        <translation>勾选用户可能会提出的请求。之后可以重命名。</translation>
    </message>
    <message>
        <source>What was left out</source>
        <translation>被排除的内容</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln intent(s)</source>
        <translation>
            <numerusform>添加 %Ln 个意图</numerusform>
        </translation>
    </message>
    <message>
        <source>What is the job called? Workers do not see its name.</source>
        <translation>作业叫什么名称？工作者看不到此名称。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Invitation links</source>
        <translation>邀请链接</translation>
    </message>
    <message>
        <source>Send each worker one of these. Copy them now: they cannot be shown again.</source>
        <translation>给每名工作者发送其中一个。请立即复制：这些链接无法再次显示。</translation>
    </message>
    <message>
        <source>Copy all and close</source>
        <translation>全部复制并关闭</translation>
    </message>
    <message>
        <source>New job</source>
        <translation>新建作业</translation>
    </message>
    <message>
        <source>Copy the job</source>
        <translation>复制作业</translation>
    </message>
    <message>
        <source>renaming the job</source>
        <translation>重命名作业</translation>
    </message>
    <message>
        <source>Rename the job</source>
        <translation>重命名作业</translation>
    </message>
    <message>
        <source>What is the job called?</source>
        <translation>作业叫什么名称？</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Remove the draft “%1”? This cannot be undone.</source>
        <translation>移除草稿“%1”？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Start a pilot</source>
        <translation>开始试运行</translation>
    </message>
    <message>
        <source>The job asks for so many phrasings and has them judged. Then you can read them, pause, revise the instructions, and go on.</source>
        <translation>作业将征集指定数量的说法并交付评判。之后你可以查看这些说法、暂停、修改说明，再继续。</translation>
    </message>
    <message>
        <source>&amp;Phrasings</source>
        <translation>说法数(&amp;P)</translation>
    </message>
    <message>
        <source>Close the job? Workers are told not to come back. Its accepted phrasings stay.</source>
        <translation>关闭作业？将告知工作者不必再来。已采纳的说法会保留。</translation>
    </message>
    <message>
        <source>Close the job</source>
        <translation>关闭作业</translation>
    </message>
    <message>
        <source>Invite workers</source>
        <translation>邀请工作者</translation>
    </message>
    <message>
        <source>Each link lets one worker in, who then needs no id.</source>
        <translation>每个链接供一名工作者加入，无需 ID。</translation>
    </message>
    <message>
        <source>&amp;Links</source>
        <translation>链接数(&amp;L)</translation>
    </message>
    <message>
        <source>Make the links</source>
        <translation>生成链接</translation>
    </message>
    <message>
        <source>Verify a code</source>
        <translation>验证完成码</translation>
    </message>
    <message>
        <source>Completion code</source>
        <translation>完成码</translation>
    </message>
    <message>
        <source>Paste the completion code that a worker gave</source>
        <translation>粘贴工作者提供的完成码</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>已将 %Ln 行导出到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>writing-tasks</source>
        <translation>撰写任务</translation>
    </message>
    <message>
        <source>judging-tasks</source>
        <translation>评判任务</translation>
    </message>
    <message>
        <source>payments</source>
        <translation>报酬清单</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Comma-separated table (*.csv)</source>
        <translation>逗号分隔的表格 (*.csv)</translation>
    </message>
    <message>
        <source>The file’s first rows</source>
        <translation>文件的前几行</translation>
    </message>
    <message>
        <source>Seconds taken</source>
        <translation>用时（秒）</translation>
    </message>
    <message>
        <source>Or else the intent</source>
        <translation>否则使用意图</translation>
    </message>
    <message>
        <source>Another &amp;answer</source>
        <translation>再加一个回答(&amp;A)</translation>
    </message>
    <message>
        <source>Which column holds what? An answer is a phrasing or a judgment, and its task is the one that Gleaner exported. A phrasing without a task needs an intent.</source>
        <translation>各列分别是什么内容？回答是一条说法或一次评判，其任务是 Gleaner 导出的任务。没有任务的说法需要指定意图。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>to the task</source>
        <translation>对应任务</translation>
    </message>
    <message>
        <source>Writing, for this intent</source>
        <translation>撰写（此意图）</translation>
    </message>
    <message>
        <source>Empty it to go back to the instructions for all intents.</source>
        <translation>清空后恢复使用所有意图通用的说明。</translation>
    </message>
    <message>
        <source>Writing, for intents without their own</source>
        <translation>撰写（没有专属说明的意图）</translation>
    </message>
    <message>
        <source>The consent that workers give first</source>
        <translation>工作者须先同意的声明</translation>
    </message>
    <message>
        <source>The fewest characters that must differ, with the values masked. 0 turns it off.</source>
        <translation>遮蔽值之后至少须有多少个字符不同。0 表示关闭。</translation>
    </message>
    <message>
        <source>Distance from the example</source>
        <translation>与示例的距离</translation>
    </message>
    <message>
        <source>Distance from earlier phrasings</source>
        <translation>与已有说法的距离</translation>
    </message>
    <message>
        <source>Check the language</source>
        <translation>检查语言</translation>
    </message>
    <message>
        <source>Questions…</source>
        <translation>测试题…</translation>
    </message>
    <message>
        <source>With known answers</source>
        <translation>答案已知</translation>
    </message>
    <message>
        <source>Questions to qualify</source>
        <translation>资格测试题数</translation>
    </message>
    <message>
        <source>Share right to pass</source>
        <translation>及格正确率</translation>
    </message>
    <message>
        <source>Hidden checks in 100 judgments</source>
        <translation>每 100 次评判的暗测题数</translation>
    </message>
    <message>
        <source>Stop judging once the outcome is certain</source>
        <translation>结果确定后即停止评判</translation>
    </message>
    <message>
        <source>Weigh each vote by its judge’s reliability</source>
        <translation>按评判员的可靠度为每票加权</translation>
    </message>
    <message>
        <source>Most tasks for one worker</source>
        <translation>每名工作者的任务上限</translation>
    </message>
    <message>
        <source>Minutes for one task</source>
        <translation>每个任务的时限（分钟）</translation>
    </message>
    <message>
        <source>After that, the task goes to someone else.</source>
        <translation>超时后，任务将交给其他人。</translation>
    </message>
    <message>
        <source>Only with an invitation</source>
        <translation>仅限受邀者</translation>
    </message>
    <message>
        <source>Validators</source>
        <translation>校验器</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Judges</source>
        <translation>评判员</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工作者</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 及另外 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Labelled rows train, and the others join the pool.</source>
        <translation>已标注的行用于训练，其余加入语料池。</translation>
    </message>
    <message>
        <source>To select from. Any labels are kept as another model&apos;s guesses.</source>
        <translation>供挑选。已有的标签会作为其他模型的预测保留。</translation>
    </message>
    <message>
        <source>Labelled rows that you trust.</source>
        <translation>你信任的已标注行。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Labelled rows to measure on. They are never selected.</source>
        <translation>用于评测的已标注行。它们永远不会被挑选。</translation>
    </message>
    <message>
        <source>Out of scope</source>
        <translation>范围外</translation>
    </message>
    <message>
        <source>Test rows that fit no intent, which the bot should turn down.</source>
        <translation>不属于任何意图、机器人应当拒识的测试行。</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>负例</translation>
    </message>
    <message>
        <source>Unsupported requests and fragments.</source>
        <translation>不支持的请求和残句。</translation>
    </message>
    <message>
        <source>People&apos;s work</source>
        <translation>人员的工作成果</translation>
    </message>
    <message>
        <source>Annotations, or judgments with a vote. They count as votes.</source>
        <translation>标注，或带有投票的评判。它们均计为投票。</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>文本(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Intent</source>
        <translation>意图(&amp;I)</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>不限时间</translation>
    </message>
    <message>
        <source>The last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>本月</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>上月</translation>
    </message>
</context>
<context>
    <name>commands</name>
    <message>
        <source>&amp;New project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Open on a &amp;server…</source>
        <translation>在服务器上打开(&amp;S)…</translation>
    </message>
    <message>
        <source>Opens the project of a team, which is in a PostgreSQL database.</source>
        <translation>打开存放在 PostgreSQL 数据库中的团队项目。</translation>
    </message>
    <message>
        <source>Back&amp;ups…</source>
        <translation>备份(&amp;U)…</translation>
    </message>
    <message>
        <source>Lists the automatic backups, and restores one as a new project.</source>
        <translation>列出自动备份，并可将其中之一恢复为新项目。</translation>
    </message>
    <message>
        <source>Snaps&amp;hots…</source>
        <translation>快照(&amp;H)…</translation>
    </message>
    <message>
        <source>Keeps the training data under a name, to compare it and export it again.</source>
        <translation>将训练数据命名留存，以便比较和再次导出。</translation>
    </message>
    <message>
        <source>&amp;Move the project…</source>
        <translation>迁移项目(&amp;M)…</translation>
    </message>
    <message>
        <source>From a file to a server for a team, or from the server back to a file.</source>
        <translation>从文件迁移到服务器供团队使用，或从服务器迁回文件。</translation>
    </message>
    <message>
        <source>Try the &amp;demo</source>
        <translation>试用演示项目(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>导入文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>A bot&apos;s project, a corpus, or every file in it.</source>
        <translation>机器人项目、语料库，或文件夹中的所有文件。</translation>
    </message>
    <message>
        <source>I&amp;mports…</source>
        <translation>导入记录(&amp;M)…</translation>
    </message>
    <message>
        <source>Lists the imports, to undo or redo any one of them.</source>
        <translation>列出历次导入，可撤销或重做其中任意一次。</translation>
    </message>
    <message>
        <source>Lists of &amp;values…</source>
        <translation>值列表(&amp;V)…</translation>
    </message>
    <message>
        <source>Gives the model known values of slots, such as your cities or products.</source>
        <translation>为模型提供槽位的已知值，例如你的城市或产品。</translation>
    </message>
    <message>
        <source>Chec&amp;k the project…</source>
        <translation>检查项目(&amp;K)…</translation>
    </message>
    <message>
        <source>Verifies the stored data, and names what is damaged.</source>
        <translation>校验存储的数据，并指出损坏之处。</translation>
    </message>
    <message>
        <source>Export the &amp;training data…</source>
        <translation>导出训练数据(&amp;T)…</translation>
    </message>
    <message>
        <source>Export the &amp;untested training data…</source>
        <translation>导出不含测试文本的训练数据(&amp;U)…</translation>
    </message>
    <message>
        <source>Without the texts that are test rows too, for a model that you will measure.</source>
        <translation>不含同时是测试行的文本，适用于要评测的模型。</translation>
    </message>
    <message>
        <source>Export the t&amp;est rows…</source>
        <translation>导出测试行(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the &amp;negatives…</source>
        <translation>导出负例(&amp;N)…</translation>
    </message>
    <message>
        <source>Export the open &amp;pool…</source>
        <translation>导出语料池的待选语句(&amp;P)…</translation>
    </message>
    <message>
        <source>Export the &amp;annotations…</source>
        <translation>导出标注(&amp;A)…</translation>
    </message>
    <message>
        <source>Export the &amp;judgments…</source>
        <translation>导出评判(&amp;J)…</translation>
    </message>
    <message>
        <source>Write &amp;back to the bot…</source>
        <translation>写回机器人(&amp;B)…</translation>
    </message>
    <message>
        <source>Shows what would change in an imported bot&apos;s files, and then changes that.</source>
        <translation>先显示已导入机器人的文件将有哪些更改，再执行更改。</translation>
    </message>
    <message>
        <source>&amp;Send the batch as a file…</source>
        <translation>以文件形式发送批次(&amp;S)…</translation>
    </message>
    <message>
        <source>For a labelling tool, or for someone who has no access to the project.</source>
        <translation>发给标注工具，或无法访问项目的人。</translation>
    </message>
    <message>
        <source>Set the batch&apos;s polic&amp;y…</source>
        <translation>设置批次规则(&amp;Y)…</translation>
    </message>
    <message>
        <source>How many people answer each row, who, and when a label is accepted.</source>
        <translation>每行由几人回答、由谁回答，以及何时采纳标签。</translation>
    </message>
    <message>
        <source>&amp;Work as someone else…</source>
        <translation>切换身份(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Find rows</source>
        <translation>查找行(&amp;F)</translation>
    </message>
    <message>
        <source>Find new &amp;intents…</source>
        <translation>发现新意图(&amp;I)…</translation>
    </message>
    <message>
        <source>Shows the clusters of the pool that fit no known intent.</source>
        <translation>显示语料池中不属于任何已知意图的簇。</translation>
    </message>
    <message>
        <source>Command &amp;palette…</source>
        <translation>命令面板(&amp;P)…</translation>
    </message>
    <message>
        <source>Show the &amp;project</source>
        <translation>显示项目(&amp;P)</translation>
    </message>
    <message>
        <source>Show the &amp;desk</source>
        <translation>显示标注台(&amp;D)</translation>
    </message>
    <message>
        <source>Show the d&amp;ata</source>
        <translation>显示数据(&amp;A)</translation>
    </message>
    <message>
        <source>Show the &amp;schema</source>
        <translation>显示标签体系(&amp;S)</translation>
    </message>
    <message>
        <source>Show the re&amp;view queue</source>
        <translation>显示复核队列(&amp;V)</translation>
    </message>
    <message>
        <source>Show the &amp;team</source>
        <translation>显示团队(&amp;T)</translation>
    </message>
    <message>
        <source>Show the &amp;inbox</source>
        <translation>显示收件箱(&amp;I)</translation>
    </message>
    <message>
        <source>Show the res&amp;ults</source>
        <translation>显示结果(&amp;U)</translation>
    </message>
    <message>
        <source>Show the &amp;crowd</source>
        <translation>显示众包(&amp;C)</translation>
    </message>
    <message>
        <source>Show the audit o&amp;f the labels</source>
        <translation>显示标签审查(&amp;F)</translation>
    </message>
    <message>
        <source>Build a &amp;test set…</source>
        <translation>构建测试集(&amp;T)…</translation>
    </message>
    <message>
        <source>Import another &amp;model&apos;s predictions…</source>
        <translation>导入其他模型的预测(&amp;M)…</translation>
    </message>
    <message>
        <source>Write a &amp;report…</source>
        <translation>生成报告(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;New job…</source>
        <translation>新建作业(&amp;N)…</translation>
    </message>
    <message>
        <source>Cop&amp;y the job…</source>
        <translation>复制作业(&amp;Y)…</translation>
    </message>
    <message>
        <source>Rena&amp;me the job…</source>
        <translation>重命名作业(&amp;M)…</translation>
    </message>
    <message>
        <source>Remove the &amp;draft…</source>
        <translation>移除草稿(&amp;D)…</translation>
    </message>
    <message>
        <source>Add intents from an Open&amp;API file…</source>
        <translation>从 OpenAPI 文件添加意图(&amp;A)…</translation>
    </message>
    <message>
        <source>Add intents from the sc&amp;hema…</source>
        <translation>从标签体系添加意图(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Type an intent…</source>
        <translation>输入意图(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Start the job</source>
        <translation>启动作业(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Resume the job</source>
        <translation>继续作业(&amp;R)</translation>
    </message>
    <message>
        <source>Asks for everything that is still missing, also after a pilot.</source>
        <translation>征集仍然缺少的全部内容，试运行之后也可使用。</translation>
    </message>
    <message>
        <source>Start a pi&amp;lot…</source>
        <translation>开始试运行(&amp;L)…</translation>
    </message>
    <message>
        <source>Asks for only a few phrasings.</source>
        <translation>只征集少量说法。</translation>
    </message>
    <message>
        <source>&amp;Pause the job</source>
        <translation>暂停作业(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Close the job…</source>
        <translation>关闭作业(&amp;C)…</translation>
    </message>
    <message>
        <source>Start the ser&amp;ver</source>
        <translation>启动服务器(&amp;V)</translation>
    </message>
    <message>
        <source>Stop the server</source>
        <translation>停止服务器</translation>
    </message>
    <message>
        <source>Copy the lin&amp;k</source>
        <translation>复制链接(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Open the link</source>
        <translation>打开链接(&amp;O)</translation>
    </message>
    <message>
        <source>Shows the job in your browser, as a worker gets it.</source>
        <translation>在浏览器中显示工作者看到的作业。</translation>
    </message>
    <message>
        <source>Invite workers…</source>
        <translation>邀请工作者…</translation>
    </message>
    <message>
        <source>Makes links that each let one worker in.</source>
        <translation>生成链接，每个链接供一名工作者加入。</translation>
    </message>
    <message>
        <source>Veri&amp;fy a code…</source>
        <translation>验证完成码(&amp;F)…</translation>
    </message>
    <message>
        <source>Export the &amp;writing tasks…</source>
        <translation>导出撰写任务(&amp;W)…</translation>
    </message>
    <message>
        <source>Export the &amp;judging tasks…</source>
        <translation>导出评判任务(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Import results…</source>
        <translation>导入结果(&amp;I)…</translation>
    </message>
    <message>
        <source>E&amp;xport the payments…</source>
        <translation>导出报酬清单(&amp;X)…</translation>
    </message>
    <message>
        <source>Check a sample</source>
        <translation>抽查</translation>
    </message>
    <message>
        <source>Your answers on some phrasings measure the accuracy before and after validation.</source>
        <translation>用你对部分说法的回答来衡量验证前后的准确率。</translation>
    </message>
    <message>
        <source>&amp;Enrich the training data</source>
        <translation>增强训练数据(&amp;E)</translation>
    </message>
    <message>
        <source>S&amp;ystem theme</source>
        <translation>系统主题(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k theme</source>
        <translation>深色主题(&amp;K)</translation>
    </message>
    <message>
        <source>La&amp;rger text</source>
        <translation>放大文字(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>缩小文字(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Normal text size</source>
        <translation>标准文字大小(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>快捷键(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;About Gleaner</source>
        <translation>关于 Gleaner(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Unsupported</source>
        <translation>不支持(&amp;U)</translation>
    </message>
    <message>
        <source>A real request that no domain serves. It becomes a negative.</source>
        <translation>真实的请求，但没有领域能处理。它将成为负例。</translation>
    </message>
    <message>
        <source>&amp;Junk</source>
        <translation>无效(&amp;J)</translation>
    </message>
    <message>
        <source>A fragment or noise. It becomes a negative.</source>
        <translation>残句或噪声。它将成为负例。</translation>
    </message>
    <message>
        <source>Select the word to the right</source>
        <translation>选择右侧的词</translation>
    </message>
    <message>
        <source>Select the word to the left</source>
        <translation>选择左侧的词</translation>
    </message>
    <message>
        <source>Select the first word</source>
        <translation>选择第一个词</translation>
    </message>
    <message>
        <source>Select the last word</source>
        <translation>选择最后一个词</translation>
    </message>
    <message>
        <source>Select the next span</source>
        <translation>选择下一个片段</translation>
    </message>
    <message>
        <source>Select the previous span</source>
        <translation>选择上一个片段</translation>
    </message>
    <message>
        <source>Move the end to the right</source>
        <translation>终点右移</translation>
    </message>
    <message>
        <source>Move the end to the left</source>
        <translation>终点左移</translation>
    </message>
    <message>
        <source>Move the start to the right</source>
        <translation>起点右移</translation>
    </message>
    <message>
        <source>Move the start to the left</source>
        <translation>起点左移</translation>
    </message>
    <message>
        <source>Extend to the first word</source>
        <translation>扩展到第一个词</translation>
    </message>
    <message>
        <source>Extend to the last word</source>
        <translation>扩展到最后一个词</translation>
    </message>
    <message>
        <source>Step by character</source>
        <translation>按字符移动</translation>
    </message>
    <message>
        <source>For compounds: keys and the mouse move by character instead of by word.</source>
        <translation>用于复合词：按键和鼠标按字符而不是按词移动。</translation>
    </message>
    <message>
        <source>Remove the selected spans</source>
        <translation>移除所选片段</translation>
    </message>
    <message>
        <source>Remove all spans</source>
        <translation>移除所有片段</translation>
    </message>
    <message>
        <source>Skip: needs &amp;context</source>
        <translation>跳过：需要上下文(&amp;C)</translation>
    </message>
    <message>
        <source>Skip: several &amp;intents</source>
        <translation>跳过：多个意图(&amp;I)</translation>
    </message>
    <message>
        <source>Skip: other &amp;language</source>
        <translation>跳过：其他语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Flag…</source>
        <translation>上报(&amp;F)…</translation>
    </message>
    <message>
        <source>Leaves a comment for the lead.</source>
        <translation>给负责人留言。</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>上一条(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一条(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the side panel, or &amp;back</source>
        <translation>转到侧边栏或返回(&amp;B)</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No: intent</source>
        <translation>否：意图</translation>
    </message>
    <message>
        <source>No: slots</source>
        <translation>否：槽位</translation>
    </message>
    <message>
        <source>The intent is right, and a span is wrong or missing.</source>
        <translation>意图正确，但片段有误或缺失。</translation>
    </message>
    <message>
        <source>No: language</source>
        <translation>否：语言</translation>
    </message>
    <message>
        <source>The utterance is in another language, or makes no sense.</source>
        <translation>语句使用了其他语言，或不知所云。</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Counts neither way, and leaves the row to others or to the lead.</source>
        <translation>不计入任何一方，将此行留给其他人或负责人。</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>Re&amp;label…</source>
        <translation>更改标签(&amp;L)…</translation>
    </message>
    <message>
        <source>Gives the rows one intent, and keeps their spans.</source>
        <translation>为这些行指定同一意图，并保留其片段。</translation>
    </message>
    <message>
        <source>Move to &amp;training</source>
        <translation>移至训练集(&amp;T)</translation>
    </message>
    <message>
        <source>Move to te&amp;st</source>
        <translation>移至测试集(&amp;S)</translation>
    </message>
    <message>
        <source>Move to the &amp;negatives</source>
        <translation>移至负例(&amp;N)</translation>
    </message>
    <message>
        <source>Move to the p&amp;ool</source>
        <translation>移至语料池(&amp;O)</translation>
    </message>
    <message>
        <source>Send to a &amp;batch…</source>
        <translation>发送到批次(&amp;B)…</translation>
    </message>
    <message>
        <source>Show votes and &amp;history</source>
        <translation>显示投票和历史(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Mark as gold</source>
        <translation>设为金标(&amp;M)</translation>
    </message>
    <message>
        <source>Their labels become the known answers of hidden checks and qualifying rounds.</source>
        <translation>其标签将作为暗测题和资格测试的已知答案。</translation>
    </message>
    <message>
        <source>&amp;Unmark as gold</source>
        <translation>取消金标(&amp;U)</translation>
    </message>
    <message>
        <source>Take the fla&amp;gs down</source>
        <translation>解除上报(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>The rows no longer train, export or get selected. They can be restored.</source>
        <translation>这些行不再用于训练、导出或挑选。可以恢复。</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Purge…</source>
        <translation>彻底清除(&amp;P)…</translation>
    </message>
    <message>
        <source>Erases the text from the project for good.</source>
        <translation>从项目中永久抹除该文本。</translation>
    </message>
    <message>
        <source>Add a d&amp;omain…</source>
        <translation>添加领域(&amp;O)…</translation>
    </message>
    <message>
        <source>Add an &amp;intent…</source>
        <translation>添加意图(&amp;I)…</translation>
    </message>
    <message>
        <source>Add a s&amp;lot…</source>
        <translation>添加槽位(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>合并(&amp;M)…</translation>
    </message>
    <message>
        <source>Mo&amp;ve…</source>
        <translation>移动(&amp;V)…</translation>
    </message>
    <message>
        <source>Moves the intent to another domain.</source>
        <translation>将意图移到另一个领域。</translation>
    </message>
    <message>
        <source>&amp;Split…</source>
        <translation>拆分(&amp;S)…</translation>
    </message>
    <message>
        <source>Adds intents, and sends this one&apos;s rows back to the desk.</source>
        <translation>添加意图，并将此意图的行送回标注台。</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>Show ro&amp;ws</source>
        <translation>显示行(&amp;W)</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Decides on a label that nobody gave.</source>
        <translation>裁定一个无人给出的标签。</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>显示回答</translation>
    </message>
    <message>
        <source>You can then decide the row, but no longer vote on it.</source>
        <translation>之后你可以裁定此行，但不能再对它投票。</translation>
    </message>
    <message>
        <source>Write a reply</source>
        <translation>写回复</translation>
    </message>
    <message>
        <source>Answer the flag</source>
        <translation>答复上报</translation>
    </message>
    <message>
        <source>Takes the flag down and sends the reply, and leaves the label as it is.</source>
        <translation>解除上报并发送回复，标签保持不变。</translation>
    </message>
    <message>
        <source>Accept the fix</source>
        <translation>接受修正</translation>
    </message>
    <message>
        <source>Keep the label</source>
        <translation>保留标签</translation>
    </message>
    <message>
        <source>The audit leaves the row alone for as long as it has this label.</source>
        <translation>只要此行仍是这个标签，审查就不再提示它。</translation>
    </message>
    <message>
        <source>Edit the row…</source>
        <translation>编辑此行…</translation>
    </message>
    <message>
        <source>Audit again</source>
        <translation>重新审查</translation>
    </message>
    <message>
        <source>It fits</source>
        <translation>符合</translation>
    </message>
    <message>
        <source>It does not fit</source>
        <translation>不符合</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>The desk</source>
        <translation>标注台</translation>
    </message>
    <message>
        <source>Editing an utterance</source>
        <translation>编辑语句</translation>
    </message>
    <message>
        <source>Judging</source>
        <translation>评判</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>标签体系</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复核</translation>
    </message>
    <message>
        <source>Checking a sample</source>
        <translation>抽查</translation>
    </message>
    <message>
        <source>The audit</source>
        <translation>审查</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::AboutDialog</name>
    <message>
        <source>About Gleaner</source>
        <translation>关于 Gleaner</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>使用的库</translation>
    </message>
    <message>
        <source>A workbench for the training data of voice assistants and chatbots, under the MIT licence. Its translations were made by a language model, and no native speaker has reviewed them.</source>
        <translation>语音助手和聊天机器人的训练数据工作台，采用 MIT 许可证。其译文由语言模型生成，未经母语人士审校。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::AgreementPanel</name>
    <message>
        <source>Confused labels</source>
        <translation>易混淆的标签</translation>
    </message>
    <message>
        <source>Agreement by pair</source>
        <translation>两两一致性</translation>
    </message>
    <message>
        <source>Agreement by intent</source>
        <translation>各意图的一致性</translation>
    </message>
    <message>
        <source>Agreement by slot</source>
        <translation>各槽位的一致性</translation>
    </message>
    <message>
        <source>Rows annotated twice or more</source>
        <translation>标注两次及以上的行</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, intents</source>
        <translation>Krippendorff alpha（意图）</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa, intents</source>
        <translation>Cohen kappa（意图）</translation>
    </message>
    <message>
        <source>Span F1, slots</source>
        <translation>片段 F1（槽位）</translation>
    </message>
    <message>
        <source>Alpha of the judges</source>
        <translation>评判员的 alpha</translation>
    </message>
    <message>
        <source>Click a pair, or press Enter on it, to see its rows.</source>
        <translation>点击一对标签或在其上按 Enter，可查看相应的行。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::AnnotationEditor</name>
    <message>
        <source>Select the words for “%1” first, with ← → or the mouse</source>
        <translation>请先用 ← → 或鼠标为“%1”选择词语</translation>
    </message>
    <message>
        <source>Choose an intent before saving</source>
        <translation>保存前请先选择意图</translation>
    </message>
    <message>
        <source>Type the slot  ·  Shift+← → moves the end, Ctrl+← → the start  ·  %1 removes  ·  Esc returns to intents</source>
        <translation>输入槽位  ·  Shift+← → 移动终点，Ctrl+← → 移动起点  ·  %1 移除  ·  Esc 返回意图</translation>
    </message>
    <message>
        <source>Enter accepts  ·  Type the intent  ·  ← → selects words, %1 spans  ·  %2 shows all keys</source>
        <translation>Enter 接受  ·  输入意图  ·  ← → 选择词语，%1 选择片段  ·  %2 显示所有快捷键</translation>
    </message>
    <message>
        <source>By character  ·  %1</source>
        <translation>按字符  ·  %1</translation>
    </message>
    <message>
        <source>A digit takes a whole reading. What differs from the first stands out.</source>
        <translation>按数字键选用整个候选。与第一个候选不同之处会突出显示。</translation>
    </message>
    <message>
        <source>The model is learning from the labels. Its readings will appear here.</source>
        <translation>模型正在从标签中学习。它给出的候选将显示在这里。</translation>
    </message>
    <message>
        <source>The model is ready, and will have readings for the next utterance.</source>
        <translation>模型已就绪，下一条语句将显示候选。</translation>
    </message>
    <message>
        <source>Readings appear here once the model has labels to learn from.</source>
        <translation>模型有标签可供学习后，这里会显示候选。</translation>
    </message>
    <message>
        <source>No intent yet</source>
        <translation>尚无意图</translation>
    </message>
    <message>
        <source>The cluster&apos;s intent</source>
        <translation>簇的意图</translation>
    </message>
    <message>
        <source>Suggested: %L1% for the intent</source>
        <translation>建议：意图置信度 %L1%</translation>
    </message>
    <message>
        <source>Earlier label</source>
        <translation>原有标签</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::AuditPage</name>
    <message>
        <source>Mistakes to look for</source>
        <translation>要查找的错误</translation>
    </message>
    <message>
        <source>Suspect rows, the worst first</source>
        <translation>可疑的行，最严重的在前</translation>
    </message>
    <message>
        <source>Intents and spans</source>
        <translation>意图和片段</translation>
    </message>
    <message>
        <source>Only intents</source>
        <translation>仅意图</translation>
    </message>
    <message>
        <source>Only spans</source>
        <translation>仅片段</translation>
    </message>
    <message>
        <source>the fix of “%1”</source>
        <translation>对“%1”的修正</translation>
    </message>
    <message>
        <source>keeping “%1”</source>
        <translation>保留“%1”</translation>
    </message>
    <message>
        <source>Auditing</source>
        <translation>正在审查</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s), the worst first</source>
        <translation>
            <numerusform>%Ln 行中的 %L1 行，最严重的在前</numerusform>
        </translation>
    </message>
    <message>
        <source>Auditing the labels…</source>
        <translation>正在审查标签…</translation>
    </message>
    <message>
        <source>Each training row is compared with what all the others say.</source>
        <translation>每个训练行都会与其余所有行得出的结论比较。</translation>
    </message>
    <message>
        <source>No audit</source>
        <translation>没有审查结果</translation>
    </message>
    <message>
        <source>No label looks wrong</source>
        <translation>没有可疑的标签</translation>
    </message>
    <message numerus="yes">
        <source>The audit found nothing in %Ln training row(s). The more labels there are, the more it can tell.</source>
        <translation>
            <numerusform>审查未在 %Ln 个训练行中发现问题。标签越多，能发现的问题越多。</numerusform>
        </translation>
    </message>
    <message>
        <source>No suspect is left</source>
        <translation>已没有可疑的行</translation>
    </message>
    <message>
        <source>Another audit learns from your answers, and may find more.</source>
        <translation>再次审查会从你的回答中学习，可能发现更多问题。</translation>
    </message>
    <message>
        <source>the edit of “%1”</source>
        <translation>对“%1”的编辑</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BackupsDialog</name>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>&amp;Back up now</source>
        <translation>立即备份(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Restore as a new project…</source>
        <translation>恢复为新项目(&amp;R)…</translation>
    </message>
    <message>
        <source>Backups of %1</source>
        <translation>%1 的备份</translation>
    </message>
    <message>
        <source>Labels, votes, names and batches are backed up every ten minutes of work, in %1. A restore takes the untouched pool from the project, and changes nothing in it.</source>
        <translation>每工作十分钟，标签、投票、名称和批次就会备份到 %1。恢复时会从项目中取用未处理过的语料池，不会更改该项目。</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>正在备份</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>Restore as</source>
        <translation>恢复为</translation>
    </message>
    <message>
        <source>Gleaner projects (*.gleaner)</source>
        <translation>Gleaner 项目 (*.gleaner)</translation>
    </message>
    <message>
        <source>%1 restored</source>
        <translation>%1（已恢复）</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BadRowsDialog</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>These are the first %L1.</source>
        <translation>这里是前 %L1 行。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BatchCard</name>
    <message>
        <source>%1 s each</source>
        <translation>每条 %1 秒</translation>
    </message>
    <message>
        <source>%1 s each, under a minute left</source>
        <translation>每条 %1 秒，剩余不到 1 分钟</translation>
    </message>
    <message>
        <source>%1 s each, %L2 min left</source>
        <translation>每条 %1 秒，剩余 %L2 分钟</translation>
    </message>
    <message>
        <source>%1 s each, %L2 h left</source>
        <translation>每条 %1 秒，剩余 %L2 小时</translation>
    </message>
    <message>
        <source>Progress of the batch</source>
        <translation>批次进度</translation>
    </message>
    <message>
        <source>The batch&apos;s utterances</source>
        <translation>批次中的语句</translation>
    </message>
    <message>
        <source>Batch %1: %2</source>
        <translation>批次 %1：%2</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>已完成 %L1/%L2</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BatchItemsModel</name>
    <message>
        <source>To judge</source>
        <translation>待评判</translation>
    </message>
    <message>
        <source>Taken out</source>
        <translation>已移出</translation>
    </message>
    <message>
        <source>Has its votes</source>
        <translation>票数已齐</translation>
    </message>
    <message>
        <source>Labelled elsewhere</source>
        <translation>已在别处标注</translation>
    </message>
    <message>
        <source>Not for you</source>
        <translation>无需你处理</translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Utterance</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>qualifying round</source>
        <translation>资格测试</translation>
    </message>
    <message>
        <source>test set from the traffic</source>
        <translation>来自流量的测试集</translation>
    </message>
    <message>
        <source>chosen by hand</source>
        <translation>手动选定</translation>
    </message>
    <message>
        <source>%1 (test rows)</source>
        <translation>%1（测试行）</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BatchPanel</name>
    <message>
        <source>&amp;Blind</source>
        <translation>盲标(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Policy…</source>
        <translation>规则(&amp;P)…</translation>
    </message>
    <message>
        <source>Send as a fi&amp;le…</source>
        <translation>以文件形式发送(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>丢弃(&amp;D)…</translation>
    </message>
    <message>
        <source>Ta&amp;g this batch</source>
        <translation>标注此批次(&amp;G)</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>挑选时间</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>For you</source>
        <translation>待你处理</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>The batch&apos;s utterances</source>
        <translation>批次中的语句</translation>
    </message>
    <message>
        <source>The desk shows no suggestions, similar rows or earlier labels for this batch.</source>
        <translation>标注台不会为此批次显示建议、相似行或原有标签。</translation>
    </message>
    <message>
        <source>%L1 of %L2 by you</source>
        <translation>你已完成 %L1/%L2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>No batches yet. Choose targets and select one, and it will appear here.</source>
        <translation>还没有批次。选定目标并挑选一个批次后，它会显示在这里。</translation>
    </message>
    <message>
        <source>No batches yet. The lead selects them.</source>
        <translation>还没有批次。批次由负责人挑选。</translation>
    </message>
    <message>
        <source>It took %L1 s.</source>
        <translation>用时 %L1 秒。</translation>
    </message>
    <message>
        <source>Its labels become test rows.</source>
        <translation>其标注结果将成为测试行。</translation>
    </message>
    <message>
        <source>A qualifying round has no policy.</source>
        <translation>资格测试没有批次规则。</translation>
    </message>
    <message>
        <source>There is no batch yet. Select one first.</source>
        <translation>还没有批次。请先挑选一个。</translation>
    </message>
    <message>
        <source>Discard batch %1? Its unlabelled utterances return to the pool, and the labels made so far stay.</source>
        <translation>丢弃批次 %1？其中未标注的语句将回到语料池，已有的标签会保留。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BatchWalk</name>
    <message>
        <source>the edit of “%1”</source>
        <translation>对“%1”的编辑</translation>
    </message>
    <message>
        <source>the answer to “%1”</source>
        <translation>对“%1”的回答</translation>
    </message>
    <message>
        <source>the judgment of “%1”</source>
        <translation>对“%1”的评判</translation>
    </message>
    <message>
        <source>the flag on “%1”</source>
        <translation>对“%1”的上报</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CheckDialog</name>
    <message>
        <source>Check the project</source>
        <translation>检查项目</translation>
    </message>
    <message>
        <source>Checking the file, and that every label follows from its history…</source>
        <translation>正在检查文件，以及每个标签是否与其历史相符…</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>The project is sound.</source>
        <translation>项目完好。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Type a few letters of a command</source>
        <translation>输入命令中的几个字</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CostDialogs</name>
    <message>
        <source>Costs by intent</source>
        <translation>各意图的代价</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>拒识</translation>
    </message>
    <message>
        <source>Costs from a sale</source>
        <translation>根据销售计算代价</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>A &amp;sale earns</source>
        <translation>每笔销售的收益(&amp;S)</translation>
    </message>
    <message>
        <source>A &amp;wrong answer lowers its chance by</source>
        <translation>答错使成交率降低(&amp;W)</translation>
    </message>
    <message>
        <source>A clarifying &amp;question lowers it by</source>
        <translation>追问使成交率降低(&amp;Q)</translation>
    </message>
    <message>
        <source>Use these costs</source>
        <translation>使用这些代价</translation>
    </message>
    <message>
        <source>So an incorrect answer costs %1, and an unknown %2.</source>
        <translation>因此答错的代价为 %1，拒识的代价为 %2。</translation>
    </message>
    <message>
        <source>Find an intent</source>
        <translation>查找意图</translation>
    </message>
    <message>
        <source>“Incorrect” is the cost of acting on this intent by mistake, and “unknown” that of turning it down.</source>
        <translation>“错误”是误按此意图执行的代价，“拒识”是拒绝此意图的代价。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CostEditor</name>
    <message>
        <source>Remove these costs…</source>
        <translation>移除这些代价…</translation>
    </message>
    <message>
        <source>From a sale…</source>
        <translation>根据销售计算…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>&amp;Incorrect</source>
        <translation>错误(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Unknown</source>
        <translation>拒识(&amp;U)</translation>
    </message>
    <message>
        <source>Edited, not saved</source>
        <translation>已编辑，未保存</translation>
    </message>
    <message>
        <source>By intent…</source>
        <translation>按意图…</translation>
    </message>
    <message>
        <source>By intent (%L1)…</source>
        <translation>按意图（%L1）…</translation>
    </message>
    <message>
        <source>Save the costs</source>
        <translation>保存代价</translation>
    </message>
    <message>
        <source>A name for this cost model</source>
        <translation>为此代价模型命名</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Replace the cost model “%1”?</source>
        <translation>替换代价模型“%1”？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Remove the cost model “%1”?</source>
        <translation>移除代价模型“%1”？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CrowdPage</name>
    <message>
        <source>Pause the job, or make a new one, to add intents.</source>
        <translation>要添加意图，请暂停作业或新建作业。</translation>
    </message>
    <message>
        <source>The last edits of the crowd job are not saved.</source>
        <translation>众包作业最近的编辑尚未保存。</translation>
    </message>
    <message>
        <source>The server is running, and workers could no longer reach it.</source>
        <translation>服务器正在运行，工作者将无法再访问它。</translation>
    </message>
    <message>
        <source>Go to Run</source>
        <translation>转到“运行”</translation>
    </message>
    <message>
        <source>The job has not been started</source>
        <translation>作业尚未启动</translation>
    </message>
    <message>
        <source>Its progress and its workers appear here as the work arrives.</source>
        <translation>收到提交后，这里会显示进度和工作者。</translation>
    </message>
    <message>
        <source>Steps of a crowd job</source>
        <translation>众包作业的步骤</translation>
    </message>
    <message>
        <source>Des&amp;ign</source>
        <translation>设计(&amp;I)</translation>
    </message>
    <message>
        <source>Previe&amp;w</source>
        <translation>预览(&amp;W)</translation>
    </message>
    <message>
        <source>R&amp;un</source>
        <translation>运行(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Monitor</source>
        <translation>监控(&amp;M)</translation>
    </message>
    <message>
        <source>W&amp;orkers</source>
        <translation>工作者(&amp;O)</translation>
    </message>
    <message>
        <source>E&amp;nrich</source>
        <translation>增强(&amp;N)</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>作业(&amp;J)</translation>
    </message>
    <message>
        <source>Collect phrasings from a crowd</source>
        <translation>通过众包收集说法</translation>
    </message>
    <message>
        <source>Workers write requests for your intents, others judge them, and the accepted ones join the training data.
Begin with the intents. You can also drop an OpenAPI file here.</source>
        <translation>工作者为你的意图撰写请求，由其他人评判，被采纳的请求加入训练数据。
请从意图开始。也可以将 OpenAPI 文件拖放到这里。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>The last edits are not saved yet. %1</source>
        <translation>最近的编辑尚未保存。%1</translation>
    </message>
    <message>
        <source>Drop them</source>
        <translation>放弃编辑</translation>
    </message>
    <message>
        <source>The job is running, so it is read-only. Pause it to change it.</source>
        <translation>作业正在运行，因此为只读。如需更改，请先暂停。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CurvesView</name>
    <message>
        <source>Bars for</source>
        <translation>条形图对象</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::DataPage</name>
    <message>
        <source>Reading the rows…</source>
        <translation>正在读取行…</translation>
    </message>
    <message>
        <source>Chosen on the data page</source>
        <translation>在数据页选定</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在计数…</translation>
    </message>
    <message>
        <source>There are no rows yet. Import some.</source>
        <translation>还没有任何行。请先导入。</translation>
    </message>
    <message>
        <source>No row matches. Try fewer words or filters.</source>
        <translation>没有匹配的行。请减少搜索词或筛选条件。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s) selected</source>
        <translation>
            <numerusform>已选 %L1 行，共 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::DesignView</name>
    <message>
        <source>required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 中必选一个</translation>
    </message>
    <message>
        <source>at most one of %1</source>
        <translation>%1 中至多一个</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Fit to budget</source>
        <translation>按预算调整</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>领域</translation>
    </message>
    <message>
        <source>Such as “trains”</source>
        <translation>例如“火车”</translation>
    </message>
    <message>
        <source>All the job’s intents belong to it. It stays once the job has been started.</source>
        <translation>作业的所有意图都属于此领域。作业启动后不可更改。</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>What the request is to achieve</source>
        <translation>请求要达成什么</translation>
    </message>
    <message>
        <source>Workers read this.</source>
        <translation>工作者会看到此内容。</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>起始语</translation>
    </message>
    <message>
        <source>The words that its examples begin with.</source>
        <translation>其示例开头的词语。</translation>
    </message>
    <message>
        <source>It updates something</source>
        <translation>用于修改某项内容</translation>
    </message>
    <message>
        <source>Its instructions then tell the old value from the new.</source>
        <translation>其说明会区分旧值和新值。</translation>
    </message>
    <message>
        <source>ticking an intent</source>
        <translation>勾选意图</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>For the workers</source>
        <translation>供工作者阅读</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>每行一个</translation>
    </message>
    <message>
        <source>Examples take their values from these.</source>
        <translation>示例从这些值中取值。</translation>
    </message>
    <message>
        <source>Lead-in</source>
        <translation>引导语</translation>
    </message>
    <message>
        <source>The words before its value in an example.</source>
        <translation>示例中位于其值之前的词语。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Its members exclude each other</source>
        <translation>组内成员互斥</translation>
    </message>
    <message>
        <source>Give parameters the same group, and no sequence has two of them.</source>
        <translation>将多个参数设为同一组，任何序列都不会同时包含其中两个。</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Every sequence has it, or one of its group.</source>
        <translation>每个序列都包含它或其同组参数之一。</translation>
    </message>
    <message>
        <source>ticking a parameter</source>
        <translation>勾选参数</translation>
    </message>
    <message>
        <source>Only the job’s gaps</source>
        <translation>仅限作业的缺口</translation>
    </message>
    <message>
        <source>In all intents, leaves out what the training data has as often as the job would ask for it.</source>
        <translation>对所有意图，排除训练数据中数量已达到作业要求的部分。</translation>
    </message>
    <message>
        <source>Also without parameters</source>
        <translation>也包括无参数的情况</translation>
    </message>
    <message>
        <source>Covering set</source>
        <translation>覆盖集</translation>
    </message>
    <message>
        <source>A few sequences that have every parameter, and every pair in both orders.</source>
        <translation>用少量序列覆盖每个参数，以及每对参数的两种顺序。</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最大长度</translation>
    </message>
    <message>
        <source>The most parameters in one request.</source>
        <translation>一个请求中最多包含的参数数。</translation>
    </message>
    <message>
        <source>Most sequences</source>
        <translation>序列数上限</translation>
    </message>
    <message>
        <source>Where there are more, the covering set is taken.</source>
        <translation>超过此数时改用覆盖集。</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Tick the intent to have these asked for.</source>
        <translation>勾选该意图后才会征集这些序列。</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Lowers the intents’ most sequences until the cost is within the budget.</source>
        <translation>降低各意图的序列数上限，直到费用不超过预算。</translation>
    </message>
    <message>
        <source>Writers (K)</source>
        <translation>撰写人数（K）</translation>
    </message>
    <message>
        <source>Judges (J)</source>
        <translation>评判人数（J）</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Per phrasing</source>
        <translation>每条说法</translation>
    </message>
    <message>
        <source>Per judgment</source>
        <translation>每次评判</translation>
    </message>
    <message>
        <source>The total cost, if every phrasing is accepted</source>
        <translation>所有说法都被采纳时的总费用</translation>
    </message>
    <message>
        <source>renaming an intent</source>
        <translation>重命名意图</translation>
    </message>
    <message>
        <source>removing “%1”</source>
        <translation>移除“%1”</translation>
    </message>
    <message>
        <source>Removed “%1” from the job.</source>
        <translation>已从作业中移除“%1”。</translation>
    </message>
    <message>
        <source>renaming a parameter</source>
        <translation>重命名参数</translation>
    </message>
    <message>
        <source>adding parameters</source>
        <translation>添加参数</translation>
    </message>
    <message>
        <source>Add parameters</source>
        <translation>添加参数</translation>
    </message>
    <message>
        <source>Each becomes a slot. Put commas between several.</source>
        <translation>每个参数都会成为一个槽位。多个参数用逗号分隔。</translation>
    </message>
    <message>
        <source>origin, destination, day</source>
        <translation>出发地, 目的地, 日期</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::DeskPage</name>
    <message>
        <source>&amp;Review this batch</source>
        <translation>复核此批次(&amp;R)</translation>
    </message>
    <message>
        <source>Accept  (Enter)</source>
        <translation>接受  (Enter)</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Flag for the lead</source>
        <translation>上报给负责人</translation>
    </message>
    <message>
        <source>Change the comment, or clear it to take the flag down.</source>
        <translation>修改留言，或清空留言以解除上报。</translation>
    </message>
    <message>
        <source>What should the lead know?</source>
        <translation>要告诉负责人什么？</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>上报</translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>已上报</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>盲标</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Someone else is on this one</source>
        <translation>其他人正在处理此条</translation>
    </message>
    <message>
        <source>Changed, not saved</source>
        <translation>已更改，未保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>已保存：%1</translation>
    </message>
    <message>
        <source>Taken out of the batch</source>
        <translation>已移出批次</translation>
    </message>
    <message>
        <source>Labelled elsewhere</source>
        <translation>已在别处标注</translation>
    </message>
    <message>
        <source>Nothing more for you in batch %1</source>
        <translation>批次 %1 中没有需要你处理的内容了</translation>
    </message>
    <message>
        <source>Batch %1 is done</source>
        <translation>批次 %1 已完成</translation>
    </message>
    <message>
        <source>No batch is open</source>
        <translation>没有打开的批次</translation>
    </message>
    <message>
        <source>Opening batch %1…</source>
        <translation>正在打开批次 %1…</translation>
    </message>
    <message>
        <source>The rest of batch %1 is with others</source>
        <translation>批次 %1 的其余部分正由其他人处理</translation>
    </message>
    <message>
        <source>Selecting the next batch…</source>
        <translation>正在挑选下一批次…</translation>
    </message>
    <message>
        <source>&amp;Select the next batch</source>
        <translation>挑选下一批次(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Go on with batch %1</source>
        <translation>继续批次 %1(&amp;G)</translation>
    </message>
    <message>
        <source>Gleaner picks the utterances worth labelling, and you tag them here.</source>
        <translation>Gleaner 挑选值得标注的语句，你在这里标注。</translation>
    </message>
    <message>
        <source>The lead selects the utterances worth labelling, and you tag them here.</source>
        <translation>负责人挑选值得标注的语句，你在这里标注。</translation>
    </message>
    <message>
        <source>%L1 of %L2 were right.</source>
        <translation>%L2 条中答对 %L1 条。</translation>
    </message>
    <message>
        <source>Your answers are saved. A row that someone leaves comes to you here.</source>
        <translation>你的回答已保存。别人留下的行会在这里转给你。</translation>
    </message>
    <message>
        <source>Your answers are saved. When you are done, close this file and send it back.</source>
        <translation>你的回答已保存。完成后，请关闭此文件并将其发回。</translation>
    </message>
    <message>
        <source>Your answers are saved. There may be more to judge once others have annotated.</source>
        <translation>你的回答已保存。其他人标注后，可能还有内容需要评判。</translation>
    </message>
    <message>
        <source>Your answers are saved. A label is accepted once its votes are in.</source>
        <translation>你的回答已保存。票数收齐后标签即被采纳。</translation>
    </message>
    <message>
        <source>Its answers are saved. The next selection learns from these labels.</source>
        <translation>此批次的回答已保存。下次挑选会从这些标签中学习。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::DiscoveryDialog</name>
    <message>
        <source>Search &amp;again</source>
        <translation>重新搜索(&amp;A)</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>&amp;Create and tag</source>
        <translation>创建并标注(&amp;C)</translation>
    </message>
    <message>
        <source>Find new intents</source>
        <translation>发现新意图</translation>
    </message>
    <message>
        <source>Requests that fit no known intent</source>
        <translation>不属于任何已知意图的请求</translation>
    </message>
    <message>
        <source>&amp;Search in</source>
        <translation>搜索范围(&amp;S)</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>&amp;Intent</source>
        <translation>意图(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Domain</source>
        <translation>领域(&amp;D)</translation>
    </message>
    <message>
        <source>Batch si&amp;ze</source>
        <translation>批次大小(&amp;Z)</translation>
    </message>
    <message>
        <source>Grouping the pool&apos;s utterances, and comparing each group with your labels…</source>
        <translation>正在对语料池中的语句分组，并将每组与你的标签比较…</translation>
    </message>
    <message>
        <source>Typical phrases</source>
        <translation>典型短语</translation>
    </message>
    <message>
        <source>Nearest intent</source>
        <translation>最接近的意图</translation>
    </message>
    <message>
        <source>Utterances</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Examples, from the most typical to the least</source>
        <translation>示例，按典型程度从高到低排列</translation>
    </message>
    <message numerus="yes">
        <source>Said about %Ln time(s).</source>
        <translation>
            <numerusform>出现约 %Ln 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of its utterances were marked unsupported.</source>
        <translation>
            <numerusform>其中 %Ln 条语句曾被标为不支持。</numerusform>
        </translation>
    </message>
    <message>
        <source>The nearest intent is “%1”, and their wording is %2 alike.</source>
        <translation>最接近的意图是“%1”，措辞相似度为 %2。</translation>
    </message>
    <message>
        <source>&amp;Create the batch and tag</source>
        <translation>创建批次并标注(&amp;C)</translation>
    </message>
    <message>
        <source>Name an intent and its domain.</source>
        <translation>请指定意图及其领域。</translation>
    </message>
    <message>
        <source>The project has this intent, so only the batch is new.</source>
        <translation>项目中已有此意图，因此只新建批次。</translation>
    </message>
    <message>
        <source>Adds the domain, the intent and a varied batch.</source>
        <translation>将添加领域、意图和一个多样化的批次。</translation>
    </message>
    <message>
        <source>Adds the intent and a varied batch.</source>
        <translation>将添加意图和一个多样化的批次。</translation>
    </message>
    <message>
        <source>making “%1” of a cluster</source>
        <translation>由簇创建“%1”</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::EnrichForm</name>
    <message>
        <source>Start from</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>All training rows</source>
        <translation>所有训练行</translation>
    </message>
    <message>
        <source>A grammar…</source>
        <translation>文法…</translation>
    </message>
    <message>
        <source>Kind of list</source>
        <translation>列表类型</translation>
    </message>
    <message>
        <source>Values, as the file says</source>
        <translation>值（按文件指定）</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>同义词</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>开头语</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>结尾语</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>&amp;Start from</source>
        <translation>来源(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Count</source>
        <translation>数量(&amp;C)</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>随机种子(&amp;D)</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>&amp;Add a file…</source>
        <translation>添加文件(&amp;A)…</translation>
    </message>
    <message>
        <source>Lists of values help most: lines, a table, a GeoNames dump or labelled rows.</source>
        <translation>值列表最有帮助：逐行文本、表格、GeoNames 转储或已标注的行。</translation>
    </message>
    <message>
        <source>The rows of %1</source>
        <translation>%1 的行</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>A template grammar</source>
        <translation>模板文法</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>The grammar %1</source>
        <translation>文法 %1</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::EnrichView</name>
    <message>
        <source>&amp;Preview</source>
        <translation>预览(&amp;P)</translation>
    </message>
    <message>
        <source>Effect on the slot error rate</source>
        <translation>对槽位错误率的影响</translation>
    </message>
    <message>
        <source>&amp;Keep these rows</source>
        <translation>保留这些行(&amp;K)</translation>
    </message>
    <message>
        <source>Kept enrichments</source>
        <translation>已保留的数据增强</translation>
    </message>
    <message>
        <source>&amp;Remove its rows</source>
        <translation>移除其生成的行(&amp;R)</translation>
    </message>
    <message>
        <source>Generated rows</source>
        <translation>生成的行</translation>
    </message>
    <message>
        <source>Enriching</source>
        <translation>正在增强</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message numerus="yes">
        <source>Made %Ln row(s).</source>
        <translation>
            <numerusform>已生成 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the first %1.</source>
        <translation>这里是前 %1 行。</translation>
    </message>
    <message>
        <source>Measuring their effect on the slot error rate…</source>
        <translation>正在评测其对槽位错误率的影响…</translation>
    </message>
    <message>
        <source>The effect is not measured. %1</source>
        <translation>未评测影响。%1</translation>
    </message>
    <message>
        <source>Keep generated rows</source>
        <translation>保留生成的行</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln generated row(s) to the training data.</source>
        <translation>
            <numerusform>已将生成的 %Ln 行加入训练数据。</numerusform>
        </translation>
    </message>
    <message>
        <source>Enrichment makes more training rows from those that you have, or from a grammar. Press Preview to see them, and what they do to the slot error rate. Nothing is stored until you keep them.</source>
        <translation>数据增强根据现有训练行或文法生成更多训练行。点击“预览”可查看这些行及其对槽位错误率的影响。在你保留之前不会存储任何内容。</translation>
    </message>
    <message>
        <source>Remove generated rows</source>
        <translation>移除生成的行</translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln generated row(s).</source>
        <translation>
            <numerusform>已移除生成的 %Ln 行。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ErrorsView</name>
    <message>
        <source>Matrix of</source>
        <translation>矩阵内容</translation>
    </message>
    <message>
        <source>The most confused intents</source>
        <translation>最易混淆的意图</translation>
    </message>
    <message>
        <source>Every intent</source>
        <translation>每个意图</translation>
    </message>
    <message>
        <source>The domains</source>
        <translation>各领域</translation>
    </message>
    <message>
        <source>The intents of %1</source>
        <translation>%1 的意图</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ExportDialog</name>
    <message>
        <source>The training data</source>
        <translation>训练数据</translation>
    </message>
    <message>
        <source>The test rows</source>
        <translation>测试行</translation>
    </message>
    <message>
        <source>The open pool</source>
        <translation>语料池的待选语句</translation>
    </message>
    <message>
        <source>The negatives</source>
        <translation>负例</translation>
    </message>
    <message>
        <source>The annotations</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>The judgments</source>
        <translation>评判</translation>
    </message>
    <message>
        <source>The untested training data</source>
        <translation>不含测试文本的训练数据</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The snapshot “%1”</source>
        <translation>快照“%1”</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>形式(&amp;A)</translation>
    </message>
    <message>
        <source>A zip archive</source>
        <translation>zip 压缩包</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a place…</source>
        <translation>选择位置…</translation>
    </message>
    <message>
        <source>Checking what this format would lose…</source>
        <translation>正在检查此格式会丢失哪些内容…</translation>
    </message>
    <message>
        <source>The check failed.</source>
        <translation>检查失败。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) will be written.</source>
        <translation>
            <numerusform>将写入 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The format holds all that they have.</source>
        <translation>此格式可保存其全部内容。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ExportFlow</name>
    <message>
        <source>Another export is still running.</source>
        <translation>另一项导出仍在进行。</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>语料池</translation>
    </message>
    <message>
        <source>negatives</source>
        <translation>负例</translation>
    </message>
    <message>
        <source>annotations</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>judgments</source>
        <translation>评判</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>不含测试文本</translation>
    </message>
    <message>
        <source>Where to make the folder “%1”</source>
        <translation>在何处创建文件夹“%1”</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>已将 %Ln 行导出到 %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::FilterBar</name>
    <message>
        <source>Any status</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>语料池</translation>
    </message>
    <message>
        <source>Waiting in a batch</source>
        <translation>在批次中等待</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>负例</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>Junk</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>已上报</translation>
    </message>
    <message>
        <source>Pending votes</source>
        <translation>等待投票</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>有争议</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金标</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search for words, or a “whole phrase” in quotes</source>
        <translation>搜索词语，或用引号搜索“完整短语”</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>批次 %1</translation>
    </message>
    <message>
        <source>Any batch</source>
        <translation>任意批次</translation>
    </message>
    <message>
        <source>Any annotator</source>
        <translation>任意标注员</translation>
    </message>
    <message>
        <source>%1 (slot)</source>
        <translation>%1（槽位）</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>任意标签</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::FindingView</name>
    <message>
        <source>Proposed</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Other rows, guidelines and history</source>
        <translation>其他行、指南和历史</translation>
    </message>
    <message numerus="yes">
        <source>Now, in %Ln row(s)</source>
        <translation>
            <numerusform>当前（%Ln 行）</numerusform>
        </translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Labelled as proposed</source>
        <translation>标签与建议相同的行</translation>
    </message>
    <message>
        <source>Similar rows</source>
        <translation>相似的行</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::GeneratedRowsView</name>
    <message>
        <source>Generated rows</source>
        <translation>生成的行</translation>
    </message>
    <message>
        <source>“%1”, from “%2”</source>
        <translation>“%1”，源自“%2”</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::GuidePanel</name>
    <message>
        <source>Guideline, examples and context</source>
        <translation>指南、示例和上下文</translation>
    </message>
    <message>
        <source>A label&apos;s guideline and examples appear here once you choose or highlight it.</source>
        <translation>选择或高亮某个标签后，这里会显示其指南和示例。</translation>
    </message>
    <message>
        <source>Before it</source>
        <translation>上文</translation>
    </message>
    <message>
        <source>Similar accepted utterances</source>
        <translation>相似的已采纳语句</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::History</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>returned it to the pool</source>
        <translation>将其退回语料池</translation>
    </message>
    <message>
        <source>deleted it</source>
        <translation>删除了此行</translation>
    </message>
    <message>
        <source>restored it</source>
        <translation>恢复了此行</translation>
    </message>
    <message>
        <source>decided on %1</source>
        <translation>裁定为 %1</translation>
    </message>
    <message>
        <source>imported it as %1</source>
        <translation>将其导入为 %1</translation>
    </message>
    <message>
        <source>imported it</source>
        <translation>导入了此行</translation>
    </message>
    <message>
        <source>answered %1</source>
        <translation>回答为 %1</translation>
    </message>
    <message>
        <source>gave up their vote, to see the answers</source>
        <translation>为查看回答而放弃了投票</translation>
    </message>
    <message>
        <source>was checked with a wrong label, and said “%1”</source>
        <translation>在标签错误的暗测题中评判为“%1”</translation>
    </message>
    <message>
        <source>was checked with the right label, and said “%1”</source>
        <translation>在标签正确的暗测题中评判为“%1”</translation>
    </message>
    <message>
        <source>was checked, and answered %1</source>
        <translation>在暗测题中回答为 %1</translation>
    </message>
    <message>
        <source>said “%1” to %2</source>
        <translation>将 %2 评判为“%1”</translation>
    </message>
    <message>
        <source>flagged it</source>
        <translation>上报了此行</translation>
    </message>
    <message>
        <source>flagged it: %1</source>
        <translation>上报了此行：%1</translation>
    </message>
    <message>
        <source>took their flag down</source>
        <translation>解除了自己的上报</translation>
    </message>
    <message>
        <source>took the flags down</source>
        <translation>解除了所有上报</translation>
    </message>
    <message>
        <source>replied: %1</source>
        <translation>回复：%1</translation>
    </message>
    <message>
        <source>marked it as gold</source>
        <translation>将其设为金标</translation>
    </message>
    <message>
        <source>unmarked it as gold</source>
        <translation>取消了其金标</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>批次 %1</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>已搁置</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ImportDialog</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>You can choose the column with the text on the left.</source>
        <translation>可以在左侧选择文本所在的列。</translation>
    </message>
    <message>
        <source>Choose a role. %1.</source>
        <translation>请选择用途。%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be used.</source>
        <translation>
            <numerusform>%Ln 行无法使用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the other rows</source>
        <translation>导入其余行</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln 个回答</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s)</source>
        <translation>
            <numerusform>%Ln 个意图</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s)</source>
        <translation>
            <numerusform>%Ln 个片段</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 for the pool</source>
        <translation>%L1 行进入语料池</translation>
    </message>
    <message>
        <source>%L1 without an answer</source>
        <translation>%L1 行没有回答</translation>
    </message>
    <message>
        <source>%L1 left out as purged</source>
        <translation>%L1 行因已彻底清除而排除</translation>
    </message>
    <message>
        <source>, </source>
        <translation>， </translation>
    </message>
    <message>
        <source>%1 so far. Checking the rest…</source>
        <translation>目前有 %1。正在检查其余部分…</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ImportFindings</name>
    <message>
        <source>Bad rows</source>
        <translation>问题行</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Changes in the bot</source>
        <translation>机器人中的更改</translation>
    </message>
    <message>
        <source>What is masked</source>
        <translation>脱敏内容</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>丢失内容</translation>
    </message>
    <message>
        <source>First in %1, line %2.</source>
        <translation>首见于 %1 第 %2 行。</translation>
    </message>
    <message>
        <source>First in %1.</source>
        <translation>首见于 %1。</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Relabelled</source>
        <translation>已改标签</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>%1; your fix stays</source>
        <translation>%1；保留你的修正</translation>
    </message>
    <message>
        <source>Changed in the bot</source>
        <translation>已在机器人中更改</translation>
    </message>
    <message>
        <source>E-mail address</source>
        <translation>电子邮件地址</translation>
    </message>
    <message>
        <source>Phone number</source>
        <translation>电话号码</translation>
    </message>
    <message>
        <source>Card number</source>
        <translation>卡号</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>替代值</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>已脱敏</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ImportFlow</name>
    <message>
        <source>What the import found</source>
        <translation>导入时发现的情况</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Utterances, bots, logs and batch files (%1)</source>
        <translation>语句、机器人、日志和批次文件 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>导入文件夹</translation>
    </message>
    <message>
        <source>Only a lead can import files.</source>
        <translation>只有负责人可以导入文件。</translation>
    </message>
    <message>
        <source>merging work</source>
        <translation>合并工作成果</translation>
    </message>
    <message>
        <source>importing %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Show changes</source>
        <translation>显示更改</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Show conflicts</source>
        <translation>显示冲突</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln new answer(s).</source>
        <translation>
            <numerusform>已合并 %Ln 个新回答。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln row(s).</source>
        <translation>
            <numerusform>已读取 %Ln 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The project had %Ln already.</source>
        <translation>
            <numerusform>有 %Ln 个已在项目中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeated a known text.</source>
        <translation>
            <numerusform>%Ln 行与已有文本重复。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) had no answer.</source>
        <translation>
            <numerusform>%Ln 行没有回答。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln had no label, and joined the pool.</source>
        <translation>
            <numerusform>%Ln 行没有标签，已加入语料池。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::InboxPage</name>
    <message>
        <source>%1 answered your flag</source>
        <translation>%1 答复了你的上报</translation>
    </message>
    <message>
        <source>You missed this in a qualifying round</source>
        <translation>你在资格测试中答错了此题</translation>
    </message>
    <message>
        <source>The votes went another way</source>
        <translation>投票结果与你不同</translation>
    </message>
    <message>
        <source>%1 decided otherwise</source>
        <translation>%1 作出了不同的裁定</translation>
    </message>
    <message>
        <source>Your inbox</source>
        <translation>你的收件箱</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已采纳</translation>
    </message>
    <message>
        <source>Your inbox is empty</source>
        <translation>收件箱为空</translation>
    </message>
    <message>
        <source>Answers to your flags come here, and labels of yours that were overturned.</source>
        <translation>对你上报的答复，以及你被推翻的标签，都会显示在这里。</translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>你：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Your label</source>
        <translation>你的标签</translation>
    </message>
    <message>
        <source>You said “%1” to this</source>
        <translation>你对此的评判是“%1”</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::IntentSources</name>
    <message>
        <source>Add intents from an OpenAPI file</source>
        <translation>从 OpenAPI 文件添加意图</translation>
    </message>
    <message>
        <source>OpenAPI descriptions (*.yaml *.yml *.json)</source>
        <translation>OpenAPI 描述 (*.yaml *.yml *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Add intents from the schema</source>
        <translation>从标签体系添加意图</translation>
    </message>
    <message>
        <source>From the &amp;domain</source>
        <translation>来源领域(&amp;D)</translation>
    </message>
    <message>
        <source>Show its intents</source>
        <translation>显示其意图</translation>
    </message>
    <message>
        <source>Add an intent</source>
        <translation>添加意图</translation>
    </message>
    <message>
        <source>What is the intent called?</source>
        <translation>意图叫什么名称？</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>book_ticket</source>
        <translation>订票</translation>
    </message>
    <message>
        <source>“%1” has no intent that the job lacks.</source>
        <translation>“%1”的意图都已在作业中。</translation>
    </message>
    <message>
        <source>Add intents from %1</source>
        <translation>从 %1 添加意图</translation>
    </message>
    <message>
        <source>adding intents</source>
        <translation>添加意图</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::JobCommands</name>
    <message>
        <source>The link is copied.</source>
        <translation>链接已复制。</translation>
    </message>
    <message>
        <source>No browser opened. Copy the link instead.</source>
        <translation>未能打开浏览器。请改为复制链接。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::JobKeeper</name>
    <message>
        <source>fitting the job to its budget</source>
        <translation>按预算调整作业</translation>
    </message>
    <message>
        <source>Another edit is still running.</source>
        <translation>另一项编辑仍在进行。</translation>
    </message>
    <message>
        <source>The job’s last edits are not saved. %1</source>
        <translation>作业最近的编辑未保存。%1</translation>
    </message>
    <message>
        <source>The job has been started or changed since.</source>
        <translation>作业此后已被启动或更改。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::JudgingView</name>
    <message>
        <source>The label to judge</source>
        <translation>要评判的标签</translation>
    </message>
    <message>
        <source>Are the intent and all the slots right?</source>
        <translation>意图和所有槽位都正确吗？</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::KeyField</name>
    <message>
        <source>Press keys, or Backspace for none</source>
        <translation>请按快捷键，或按 Backspace 清除</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::KeyMap</name>
    <message>
        <source>Editing text</source>
        <translation>编辑文本</translation>
    </message>
    <message>
        <source>%1 is for typing labels and choosing readings. Add Alt or Ctrl, or take a function key.</source>
        <translation>%1 用于输入标签和选择候选。请加上 Alt 或 Ctrl，或改用功能键。</translation>
    </message>
    <message>
        <source>%1 is taken by “%2”.</source>
        <translation>%1 已被“%2”占用。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::LabelPicker</name>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Type to find or make an intent</source>
        <translation>输入以查找或创建意图</translation>
    </message>
    <message>
        <source>Type to find or make a slot</source>
        <translation>输入以查找或创建槽位</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Language</name>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（模型翻译）</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>That of the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when you next start Gleaner.</source>
        <translation>语言将在下次启动 Gleaner 时更改。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::LimitsDialog</name>
    <message>
        <source>Looking at the pool…</source>
        <translation>正在查看语料池…</translation>
    </message>
    <message>
        <source>Only &amp;fallbacks</source>
        <translation>仅限兜底(&amp;F)</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Limit the pool</source>
        <translation>限定语料池</translation>
    </message>
    <message>
        <source>&amp;Period</source>
        <translation>时段(&amp;P)</translation>
    </message>
    <message>
        <source>As below</source>
        <translation>按下方设置</translation>
    </message>
    <message>
        <source>A day, month or age: 30d</source>
        <translation>日期、月份或距今时长：30d</translation>
    </message>
    <message>
        <source>Such as 2026-03-31</source>
        <translation>例如 2026-03-31</translation>
    </message>
    <message>
        <source>&amp;Since</source>
        <translation>从(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;until</source>
        <translation>至(&amp;U)</translation>
    </message>
    <message>
        <source>Any; or names between commas</source>
        <translation>不限；或用逗号分隔的名称</translation>
    </message>
    <message>
        <source>&amp;Channel</source>
        <translation>渠道(&amp;C)</translation>
    </message>
    <message>
        <source>Any; or ids between commas</source>
        <translation>不限；或用逗号分隔的 ID</translation>
    </message>
    <message>
        <source>Con&amp;versation</source>
        <translation>会话(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Bot&apos;s guess</source>
        <translation>机器人的预测(&amp;B)</translation>
    </message>
    <message>
        <source>Co&amp;nfidence</source>
        <translation>置信度(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;to</source>
        <translation>至(&amp;T)</translation>
    </message>
    <message>
        <source>Set limits</source>
        <translation>设置限定条件</translation>
    </message>
    <message>
        <source>The pool&apos;s rows have no times.</source>
        <translation>语料池中的行没有时间。</translation>
    </message>
    <message>
        <source>The pool&apos;s turns run from %1 to %2. Days are in UTC.</source>
        <translation>语料池中的发言时间从 %1 到 %2。日期按 UTC 计。</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在计数…</translation>
    </message>
    <message>
        <source>Open utterances to pick from: %L1.</source>
        <translation>可供挑选的语句：%L1 条。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::LimitsField</name>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Limit…</source>
        <translation>限定…</translation>
    </message>
    <message>
        <source>Limit the pool by time, channel, conversation, or what the bot guessed.</source>
        <translation>按时间、渠道、会话或机器人的预测限定语料池。</translation>
    </message>
    <message>
        <source>The whole pool</source>
        <translation>整个语料池</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ListingDialog</name>
    <message>
        <source>Utterances</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>&amp;Review their labels</source>
        <translation>复核其标签(&amp;R)</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::MainWindow</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>%1 Move the project anyway?</source>
        <translation>%1 仍要迁移项目吗？</translation>
    </message>
    <message>
        <source>Move the project</source>
        <translation>迁移项目</translation>
    </message>
    <message>
        <source>Bringing the project up to date</source>
        <translation>正在升级项目</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Choose a project, or one of its backups</source>
        <translation>选择项目或其备份</translation>
    </message>
    <message>
        <source>Projects and backups (*.gleaner *.gleaner-backup)</source>
        <translation>项目和备份 (*.gleaner *.gleaner-backup)</translation>
    </message>
    <message>
        <source>This file was sent to one person, and all work in it is theirs.</source>
        <translation>此文件是专门发给某个人的，其中的所有工作都记在此人名下。</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Gleaner projects (*.gleaner)</source>
        <translation>Gleaner 项目 (*.gleaner)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 Close the project anyway?</source>
        <translation>%1 仍要关闭项目吗？</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>关闭项目</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::MaskForm</name>
    <message>
        <source>&amp;Mask personal data</source>
        <translation>对个人数据脱敏(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;E-mail</source>
        <translation>电子邮件(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Phones</source>
        <translation>电话(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>卡号(&amp;C)</translation>
    </message>
    <message>
        <source>Replaces it by realistic stand-ins. The originals are not stored.</source>
        <translation>用逼真的替代值替换。不会存储原始值。</translation>
    </message>
    <message>
        <source>Other patterns to mask</source>
        <translation>其他要脱敏的模式</translation>
    </message>
    <message>
        <source>More to mask: a regular expression on each line</source>
        <translation>其他脱敏内容：每行一个正则表达式</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tag</source>
        <translation>标注(&amp;T)</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>标签体系</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复核</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>众包</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::MoveFlow</name>
    <message>
        <source>Move the project to a server</source>
        <translation>将项目迁移到服务器</translation>
    </message>
    <message>
        <source>All of it goes to a PostgreSQL database that holds no project yet, where your login becomes a lead. The file stays, and takes no more changes. Add your team on the Team page.</source>
        <translation>全部内容将迁入一个尚无项目的 PostgreSQL 数据库，你的登录名将成为负责人。原文件会保留，但不再接受更改。请在“团队”页添加成员。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>Move the project to %1? The one on the server stays, and takes no more changes from anyone.</source>
        <translation>将项目迁移到 %1？服务器上的项目会保留，但不再接受任何人的更改。</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>正在迁移</translation>
    </message>
    <message>
        <source>Move the project to a file</source>
        <translation>将项目迁移到文件</translation>
    </message>
    <message>
        <source>Gleaner projects (*.gleaner)</source>
        <translation>Gleaner 项目 (*.gleaner)</translation>
    </message>
    <message>
        <source>%1 from the server</source>
        <translation>%1（来自服务器）</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::NameTree</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Hotkey</source>
        <translation>热键</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Domains, intents and slots</source>
        <translation>领域、意图和槽位</translation>
    </message>
    <message>
        <source>Domains and intents</source>
        <translation>领域和意图</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽位</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::NewProjectDialog</name>
    <message>
        <source>My assistant</source>
        <translation>我的助手</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>A project is one file, with a cache folder beside it.</source>
        <translation>一个项目就是一个文件，旁边附带一个缓存文件夹。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::NotesForm</name>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>天蓝色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>橄榄色</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>靛蓝色</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>酒红色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Hotkey</source>
        <translation>热键</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>指南</translation>
    </message>
    <message>
        <source>The guideline: when to use this label, and when not. Annotators see it beside the utterance.</source>
        <translation>指南：何时使用此标签，何时不用。标注员会在语句旁看到它。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>the guideline of “%1”</source>
        <translation>对“%1”指南的更改</translation>
    </message>
    <message>
        <source>Someone else has changed the guideline of “%1” meanwhile. Their version now follows yours.</source>
        <translation>其他人在此期间更改了“%1”的指南。对方的版本现附在你的版本之后。</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>标签体系</translation>
    </message>
    <message>
        <source>Choose a domain, an intent or a slot, or add one.</source>
        <translation>选择或添加领域、意图或槽位。</translation>
    </message>
    <message>
        <source>A slot.</source>
        <translation>槽位。</translation>
    </message>
    <message>
        <source>A slot of %1.</source>
        <translation>%1 的槽位。</translation>
    </message>
    <message>
        <source>A domain. Its guideline appears with each of its intents.</source>
        <translation>领域。其指南会随它的每个意图一同显示。</translation>
    </message>
    <message>
        <source>An intent.</source>
        <translation>意图。</translation>
    </message>
    <message>
        <source>the colour of “%1”</source>
        <translation>对“%1”颜色的更改</translation>
    </message>
    <message>
        <source>%1 is taken by “%2”.</source>
        <translation>%1 已被“%2”占用。</translation>
    </message>
    <message>
        <source>the hotkey of “%1”</source>
        <translation>对“%1”热键的更改</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::OffersView</name>
    <message>
        <source>without slots</source>
        <translation>无槽位</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>候选</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::OverviewPage</name>
    <message>
        <source>Open in the pool</source>
        <translation>语料池中待选</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>训练行</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>测试行</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>负例</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln disputed or flagged row(s) wait for your decision.</source>
        <translation>
            <numerusform>%Ln 行有争议或已上报，等待你裁定。</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复核</translation>
    </message>
    <message>
        <source>Start with the utterances to choose from: a bot&apos;s logs, a table or plain lines. You can also drop files on this window.</source>
        <translation>先导入供挑选的语句：机器人日志、表格或逐行文本。也可以将文件拖放到此窗口。</translation>
    </message>
    <message>
        <source>The pool is used up. Import more utterances to select again.</source>
        <translation>语料池已用尽。请导入更多语句后再挑选。</translation>
    </message>
    <message>
        <source>If you have labelled rows, import them too. A few dozen for the new domain are enough to aim the first batch.</source>
        <translation>如果有已标注的行，也请一并导入。新领域只需几十行，就能让第一个批次有的放矢。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PanelView</name>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Its figures as a table (*.csv)</source>
        <translation>数据表格 (*.csv)</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>Vector drawing (*.svg)</source>
        <translation>矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PastImportsDialog</name>
    <message>
        <source>People&apos;s work</source>
        <translation>人员的工作成果</translation>
    </message>
    <message>
        <source>Undid the import of %1. Rows that people have since worked on, or that wait in a batch, stay.</source>
        <translation>已撤销对 %1 的导入。此后有人处理过的行和在批次中等待的行会保留。</translation>
    </message>
    <message>
        <source>Redid the import of %1.</source>
        <translation>已重做对 %1 的导入。</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>导入记录</translation>
    </message>
    <message>
        <source>Nothing has been imported yet.</source>
        <translation>尚未导入任何内容。</translation>
    </message>
    <message>
        <source>Undoing an import takes all its rows and labels out of the project, until you redo it. Rows that people have since worked on, or that wait in a batch, stay.</source>
        <translation>撤销导入会将其所有行和标签移出项目，直到你重做为止。此后有人处理过的行和在批次中等待的行会保留。</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>正在编辑</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>By</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>Pool rows</source>
        <translation>语料池行数</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Answers or changes</source>
        <translation>回答或更改</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>&amp;Redo this import</source>
        <translation>重做此次导入(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo this import</source>
        <translation>撤销此次导入(&amp;U)</translation>
    </message>
    <message>
        <source>redoing the import of %1</source>
        <translation>重做对 %1 的导入</translation>
    </message>
    <message>
        <source>undoing the import of %1</source>
        <translation>撤销对 %1 的导入</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PeoplePanel</name>
    <message>
        <source>People</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Login…</source>
        <translation>登录名(&amp;L)…</translation>
    </message>
    <message>
        <source>Start a &amp;qualifying round…</source>
        <translation>发起资格测试(&amp;Q)…</translation>
    </message>
    <message>
        <source>&amp;Add a person…</source>
        <translation>添加人员(&amp;A)…</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>登录名</translation>
    </message>
    <message>
        <source>no access</source>
        <translation>无访问权限</translation>
    </message>
    <message>
        <source>There are no gold rows. Mark labelled rows that you are sure of as gold on the data page, to use them in hidden checks and qualifying rounds.</source>
        <translation>没有金标行。请在数据页将有把握的已标注行设为金标，以用于暗测题和资格测试。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gold row(s) serve for hidden checks and qualifying rounds.</source>
        <translation>
            <numerusform>有 %Ln 个金标行用于暗测题和资格测试。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Make an annotator</source>
        <translation>设为标注员(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Make a lead</source>
        <translation>设为负责人(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Bring their votes back</source>
        <translation>恢复其投票(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Set their votes aside</source>
        <translation>搁置其投票(&amp;S)</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>添加人员</translation>
    </message>
    <message>
        <source>Type their login on the server. Any other name is for someone who gets batches as files.</source>
        <translation>输入此人在服务器上的登录名。其他名称适用于通过文件接收批次的人。</translation>
    </message>
    <message>
        <source>They choose this name when they open the project.</source>
        <translation>此人打开项目时选择这个名称。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Their work stays theirs.</source>
        <translation>其工作成果仍归本人。</translation>
    </message>
    <message>
        <source>The login with which they connect to the server. Without one, they have no access.</source>
        <translation>此人连接服务器所用的登录名。没有登录名则无法访问。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>The votes of %1 count again.</source>
        <translation>%1 的投票已重新计入。</translation>
    </message>
    <message>
        <source>The votes of %1 no longer count, and their rows are open again where that leaves too few.</source>
        <translation>%1 的投票不再计入，因此而票数不足的行已重新开放。</translation>
    </message>
    <message>
        <source>bringing back the votes of %1</source>
        <translation>恢复 %1 的投票</translation>
    </message>
    <message>
        <source>setting aside the votes of %1</source>
        <translation>搁置 %1 的投票</translation>
    </message>
    <message>
        <source>Start a qualifying round</source>
        <translation>发起资格测试</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>及格线</translation>
    </message>
    <message>
        <source>Ask for &amp;judgments instead of annotations</source>
        <translation>要求评判而非标注(&amp;J)</translation>
    </message>
    <message>
        <source>Everyone gets these gold rows as a batch. A policy can then keep a batch for those who pass.</source>
        <translation>每个人都会收到由这些金标行组成的批次。之后可通过规则将批次限定给通过者。</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>行数(&amp;R)</translation>
    </message>
    <message>
        <source>Right answers to &amp;pass</source>
        <translation>及格正确率(&amp;P)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>starting a qualifying round</source>
        <translation>发起资格测试</translation>
    </message>
    <message>
        <source>The qualifying round is batch %1.</source>
        <translation>资格测试为批次 %1。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PersonDialog</name>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>输入你的名字</translation>
    </message>
    <message>
        <source>Who is working?</source>
        <translation>你是哪位？</translation>
    </message>
    <message>
        <source>Your answers are kept under your name. If it is not listed, type it.</source>
        <translation>你的回答会记在你的名下。如果列表中没有你的名字，请输入。</translation>
    </message>
    <message>
        <source>lead</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>new annotator</source>
        <translation>新标注员</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PhrasingView</name>
    <message>
        <source>no slot</source>
        <translation>无槽位</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Picker</name>
    <message>
        <source>Find among: %1</source>
        <translation>查找范围：%1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PolicyDialog</name>
    <message>
        <source>% of the rows</source>
        <translation>% 的行</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Count each vote by its author&apos;s &amp;reliability</source>
        <translation>按投票人的可靠度为每票加权(&amp;R)</translation>
    </message>
    <message>
        <source>Ask for another vote only &amp;while it could matter</source>
        <translation>仅在可能影响结果时才继续征集投票(&amp;W)</translation>
    </message>
    <message>
        <source> for every 100 rows</source>
        <translation> 道（每 100 行）</translation>
    </message>
    <message>
        <source>Only those who have passed a &amp;qualifying round</source>
        <translation>仅限已通过资格测试的人(&amp;Q)</translation>
    </message>
    <message>
        <source>Policy of batch %1</source>
        <translation>批次 %1 的规则</translation>
    </message>
    <message>
        <source>the policy of batch %1</source>
        <translation>对批次 %1 规则的更改</translation>
    </message>
    <message>
        <source>None: judge the labels that the rows have</source>
        <translation>无：评判各行现有的标签</translation>
    </message>
    <message>
        <source>&amp;Annotations of each row</source>
        <translation>每行的标注次数(&amp;A)</translation>
    </message>
    <message>
        <source>A &amp;second one for</source>
        <translation>二次标注比例(&amp;S)</translation>
    </message>
    <message>
        <source>Then &amp;judgments by others</source>
        <translation>随后由他人评判的次数(&amp;J)</translation>
    </message>
    <message>
        <source>Accept a label a&amp;t</source>
        <translation>标签采纳阈值(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Hidden checks</source>
        <translation>暗测题(&amp;H)</translation>
    </message>
    <message>
        <source>Checks need gold rows, which you mark on the data page.</source>
        <translation>暗测题需要金标行，可在数据页设置。</translation>
    </message>
    <message>
        <source>&amp;Only for (anyone, if none)</source>
        <translation>仅限以下人员（不选则不限）(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Copy from batch %1</source>
        <translation>从批次 %1 复制(&amp;C)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>One person answers each row, and their label is accepted at once.</source>
        <translation>每行由一人回答，其标签立即被采纳。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PreviewRows</name>
    <message>
        <source>The first rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>导入为</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>Vote, no label</source>
        <translation>投票，无标签</translation>
    </message>
    <message>
        <source>Pool, with guess</source>
        <translation>语料池，附预测</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>语料池</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Test, out of scope</source>
        <translation>测试，范围外</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>负例</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PreviewView</name>
    <message>
        <source>An example, not to copy</source>
        <translation>示例（请勿照抄）</translation>
    </message>
    <message>
        <source>Does this fit?</source>
        <translation>符合要求吗？</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>A phrasing to try</source>
        <translation>要试写的说法</translation>
    </message>
    <message>
        <source>Try it as a worker, with the values in {braces}</source>
        <translation>以工作者身份试写，把值放在{花括号}里</translation>
    </message>
    <message>
        <source>The writing task</source>
        <translation>撰写任务</translation>
    </message>
    <message>
        <source>The judging task</source>
        <translation>评判任务</translation>
    </message>
    <message>
        <source>Judges answer yes, no with a reason, or unsure. Here they see your phrasing once it passes, and until then the example.</source>
        <translation>评判员可回答“是”、“否”（附原因）或“不确定”。你的说法通过检查后会显示在这里，在此之前显示示例。</translation>
    </message>
    <message>
        <source>This passes every check.</source>
        <translation>已通过所有检查。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ProgressView</name>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PurposeForm</name>
    <message>
        <source>&amp;Role</source>
        <translation>用途(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Annotator</source>
        <translation>标注员(&amp;A)</translation>
    </message>
    <message>
        <source>Unless the rows say</source>
        <translation>行中未注明时使用</translation>
    </message>
    <message>
        <source>&amp;Domain</source>
        <translation>领域(&amp;D)</translation>
    </message>
    <message>
        <source>For rows that name none</source>
        <translation>用于未注明领域的行</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Leaves out the rows in another language, and is given to those that name none.</source>
        <translation>排除其他语言的行，并用于未注明语言的行。</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>数据划分(&amp;S)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Leaves out the rows that are marked as another part of their corpus.</source>
        <translation>排除标为语料库其他部分的行。</translation>
    </message>
    <message>
        <source>Later state &amp;of</source>
        <translation>更新自(&amp;O)</translation>
    </message>
    <message>
        <source>For a bot that was imported before from another place.</source>
        <translation>用于此前从其他位置导入过的机器人。</translation>
    </message>
    <message>
        <source>No known bot</source>
        <translation>非已知机器人</translation>
    </message>
    <message>
        <source>These are people&apos;s answers, which count as votes.</source>
        <translation>这些是人员的回答，计为投票。</translation>
    </message>
    <message>
        <source>The bot in this place</source>
        <translation>此位置的机器人</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::QuestionsDialog</name>
    <message>
        <source>The job has no intent “%1”.</source>
        <translation>作业中没有意图“%1”。</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>测试题</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Use the &amp;made ones</source>
        <translation>使用自动生成的题目(&amp;M)</translation>
    </message>
    <message>
        <source>Questions with known answers</source>
        <translation>答案已知的测试题</translation>
    </message>
    <message>
        <source>Its &amp;intent</source>
        <translation>所属意图(&amp;I)</translation>
    </message>
    <message>
        <source>Tick those that a judge should accept. Double-click one, or press Enter, to edit it, and name each value: to {city: Leiden}.</source>
        <translation>勾选评判员应当接受的题目。双击或按 Enter 可编辑，并为每个值注明名称：去{city: 莱顿}。</translation>
    </message>
    <message>
        <source>Drop your own questions, and use those that are made from the examples?</source>
        <translation>放弃你自己的测试题，改用根据示例生成的题目？</translation>
    </message>
    <message>
        <source>Drop them</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>editing the questions</source>
        <translation>编辑测试题</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ReadingForm</name>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>E&amp;ncoding</source>
        <translation>编码(&amp;N)</translation>
    </message>
    <message>
        <source>UTF-8, or as marked</source>
        <translation>UTF-8，或按文件标识</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>工作表(&amp;H)</translation>
    </message>
    <message>
        <source>Which column holds what</source>
        <translation>各列的内容</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The first with a header</source>
        <translation>第一个有表头的</translation>
    </message>
    <message>
        <source>%1 column</source>
        <translation>%1列</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message numerus="yes">
        <source>%Ln format(s)</source>
        <translation>
            <numerusform>%Ln 种格式</numerusform>
        </translation>
    </message>
    <message>
        <source>Not recognised</source>
        <translation>无法识别</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>识别为：%1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ResultFlows</name>
    <message>
        <source>Build a test set</source>
        <translation>构建测试集</translation>
    </message>
    <message>
        <source>This samples all traffic, labelled or not, with more of the rare domains and of what the model is unsure about. The batch is tagged blind, and its rows are weighted back, so the results estimate live traffic. A sampled text that you have labelled before is tagged again, and the measured model never sees it.</source>
        <translation>从全部流量（无论是否已标注）中抽样，并多抽取罕见领域和模型没有把握的语句。该批次采用盲标，各行会加权还原，因此结果可估计线上流量的表现。抽中的文本即使以前标注过也要重新标注，且被评测的模型不会见到它。</translation>
    </message>
    <message>
        <source>&amp;Utterances</source>
        <translation>语句数(&amp;U)</translation>
    </message>
    <message>
        <source>Draw the sample</source>
        <translation>抽取样本</translation>
    </message>
    <message>
        <source>An error rate near a tenth is then known to about ±%L1 points.</source>
        <translation>错误率在一成左右时，误差约为 ±%L1 个百分点。</translation>
    </message>
    <message>
        <source>the test set</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Tag it now</source>
        <translation>立即标注</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>其他模型</translation>
    </message>
    <message>
        <source>The model’s name, which every figure of it will bear</source>
        <translation>模型的名称，将显示在它的所有数据上</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Replace the predictions of “%1”?</source>
        <translation>替换“%1”的预测？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Predictions: a table of truth, predicted and confidence, rows, or Rasa’s intent_errors.json</source>
        <translation>预测：含 truth、predicted 和 confidence 的表格、数据行，或 Rasa 的 intent_errors.json</translation>
    </message>
    <message>
        <source>Predictions (*.csv *.tsv *.jsonl *.json *.gz)</source>
        <translation>预测 (*.csv *.tsv *.jsonl *.json *.gz)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Remove the predictions of “%1” from the project?</source>
        <translation>从项目中移除“%1”的预测？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>生成报告</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>-report</source>
        <translation>-报告</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ResultView</name>
    <message>
        <source>Measuring</source>
        <translation>正在评测</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>All intents</source>
        <translation>所有意图</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ResultsImport</name>
    <message>
        <source>Import results</source>
        <translation>导入结果</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv)</source>
        <translation>表格 (*.csv *.tsv)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>问题行</translation>
    </message>
    <message>
        <source>Import the other rows</source>
        <translation>导入其余行</translation>
    </message>
    <message>
        <source>Show the refused</source>
        <translation>显示被拒的回答</translation>
    </message>
    <message>
        <source>Refused answers</source>
        <translation>被拒的回答</translation>
    </message>
    <message>
        <source>These answers were not taken.</source>
        <translation>这些回答未被接收。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ResultsPage</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Remove this model…</source>
        <translation>移除此模型…</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>评测数据</translation>
    </message>
    <message>
        <source>The best available rows</source>
        <translation>现有的最佳数据</translation>
    </message>
    <message>
        <source>A sample of the traffic</source>
        <translation>流量样本</translation>
    </message>
    <message>
        <source>All test rows</source>
        <translation>所有测试行</translation>
    </message>
    <message>
        <source>The training rows, cross-validated</source>
        <translation>训练行（交叉验证）</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>进展(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Selection</source>
        <translation>挑选(&amp;S)</translation>
    </message>
    <message>
        <source>Err&amp;ors</source>
        <translation>错误(&amp;O)</translation>
    </message>
    <message>
        <source>Thresho&amp;ld</source>
        <translation>阈值(&amp;L)</translation>
    </message>
    <message>
        <source>Learning &amp;curves</source>
        <translation>学习曲线(&amp;C)</translation>
    </message>
    <message>
        <source>Si&amp;mulation</source>
        <translation>模拟(&amp;M)</translation>
    </message>
    <message>
        <source>Views of the results</source>
        <translation>结果视图</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Test set…</source>
        <translation>测试集…</translation>
    </message>
    <message>
        <source>Samples all traffic, to tag blind and measure on.</source>
        <translation>从全部流量中抽样，用于盲标和评测。</translation>
    </message>
    <message>
        <source>Another model…</source>
        <translation>其他模型…</translation>
    </message>
    <message>
        <source>Imports the predictions of the model that you ship.</source>
        <translation>导入你要上线的模型的预测。</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Writes all of these results as one HTML file.</source>
        <translation>将所有这些结果写入一个 HTML 文件。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Gleaner’s own</source>
        <translation>Gleaner 自带</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ReviewPage</name>
    <message>
        <source>The answers are hidden, since you could still vote on this row</source>
        <translation>你仍可对此行投票，因此回答已隐藏</translation>
    </message>
    <message>
        <source>More votes are to come</source>
        <translation>还有投票未完成</translation>
    </message>
    <message>
        <source>No label has the share that it needs: %1</source>
        <translation>没有标签达到所需的得票比例：%1</translation>
    </message>
    <message>
        <source>The intent is accepted, and the slots are disputed</source>
        <translation>意图已采纳，槽位有争议</translation>
    </message>
    <message>
        <source>Nothing is left to decide</source>
        <translation>没有需要裁定的内容了</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>已上报</translation>
    </message>
    <message>
        <source>Rows to show</source>
        <translation>要显示的行</translation>
    </message>
    <message>
        <source>Rows to review</source>
        <translation>待复核的行</translation>
    </message>
    <message>
        <source>Disputed or flagged</source>
        <translation>有争议或已上报</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>有争议</translation>
    </message>
    <message>
        <source>Pending more votes</source>
        <translation>等待更多投票</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>没有待复核的内容</translation>
    </message>
    <message>
        <source>Rows come here when their votes end in dispute, or when somebody flags them.</source>
        <translation>投票出现争议或有人上报的行会显示在这里。</translation>
    </message>
    <message>
        <source>A reply for their inboxes, sent with your decision  (%1)</source>
        <translation>回复将随你的裁定发到对方的收件箱  (%1)</translation>
    </message>
    <message>
        <source>Guidelines and history</source>
        <translation>指南和历史</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>⚑ %1: %2</source>
        <translation>⚑ %1：%2</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>the decision on “%1”</source>
        <translation>对“%1”的裁定</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RivalsView</name>
    <message>
        <source>Accepted</source>
        <translation>已采纳</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>由 %1 标注</translation>
    </message>
    <message>
        <source>“%1” from %2</source>
        <translation>%2 评判为“%1”</translation>
    </message>
    <message>
        <source>Take  (%1)</source>
        <translation>采用  (%1)</translation>
    </message>
    <message>
        <source>Nobody has labelled it</source>
        <translation>尚无人标注</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RowCommands</name>
    <message numerus="yes">
        <source>Relabel %Ln row(s)</source>
        <translation>
            <numerusform>更改 %Ln 行的标签</numerusform>
        </translation>
    </message>
    <message>
        <source>relabelling rows</source>
        <translation>更改行的标签</translation>
    </message>
    <message numerus="yes">
        <source>Relabelled %Ln row(s).</source>
        <translation>
            <numerusform>已更改 %Ln 行的标签。</numerusform>
        </translation>
    </message>
    <message>
        <source>deleted, or with that intent already</source>
        <translation>已删除，或已是该意图</translation>
    </message>
    <message>
        <source>moving rows</source>
        <translation>移动行</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln row(s).</source>
        <translation>
            <numerusform>已移动 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>already there, deleted or without a label</source>
        <translation>已在该处、已删除或没有标签</translation>
    </message>
    <message>
        <source>already there, or deleted</source>
        <translation>已在该处或已删除</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln row(s) to a batch</source>
        <translation>
            <numerusform>将 %Ln 行发送到批次</numerusform>
        </translation>
    </message>
    <message>
        <source>Make &amp;test rows of them</source>
        <translation>将其作为测试行(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Blind: show no suggestions and no earlier labels</source>
        <translation>盲标：不显示建议和原有标签(&amp;B)</translation>
    </message>
    <message>
        <source>A row keeps its label until it is answered.</source>
        <translation>各行在得到回答之前保留原标签。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>sending rows to a batch</source>
        <translation>将行发送到批次</translation>
    </message>
    <message numerus="yes">
        <source>Sent %Ln row(s) to a new batch.</source>
        <translation>
            <numerusform>已将 %Ln 行发送到新批次。</numerusform>
        </translation>
    </message>
    <message>
        <source>deleted, or waiting in a batch already</source>
        <translation>已删除，或已在批次中等待</translation>
    </message>
    <message>
        <source>marking gold</source>
        <translation>设为金标</translation>
    </message>
    <message numerus="yes">
        <source>Marked %Ln row(s) as gold.</source>
        <translation>
            <numerusform>已将 %Ln 行设为金标。</numerusform>
        </translation>
    </message>
    <message>
        <source>gold already, or without a label</source>
        <translation>已是金标，或没有标签</translation>
    </message>
    <message>
        <source>unmarking gold</source>
        <translation>取消金标</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are no longer gold.</source>
        <translation>
            <numerusform>%Ln 行已不再是金标。</numerusform>
        </translation>
    </message>
    <message>
        <source>not gold</source>
        <translation>不是金标</translation>
    </message>
    <message numerus="yes">
        <source>Flag %Ln row(s)</source>
        <translation>
            <numerusform>上报 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>What should the lead know?</source>
        <translation>要告诉负责人什么？</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>上报</translation>
    </message>
    <message>
        <source>flagging rows</source>
        <translation>上报行</translation>
    </message>
    <message numerus="yes">
        <source>Flagged %Ln row(s).</source>
        <translation>
            <numerusform>已上报 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>flagged so already</source>
        <translation>已有相同的上报</translation>
    </message>
    <message>
        <source>taking flags down</source>
        <translation>解除上报</translation>
    </message>
    <message numerus="yes">
        <source>Took %Ln flag(s) down.</source>
        <translation>
            <numerusform>已解除 %Ln 条上报。</numerusform>
        </translation>
    </message>
    <message>
        <source>not flagged</source>
        <translation>未上报</translation>
    </message>
    <message>
        <source>deleting rows</source>
        <translation>删除行</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln row(s).</source>
        <translation>
            <numerusform>已删除 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>deleted already</source>
        <translation>此前已删除</translation>
    </message>
    <message>
        <source>restoring rows</source>
        <translation>恢复行</translation>
    </message>
    <message numerus="yes">
        <source>Restored %Ln row(s).</source>
        <translation>
            <numerusform>已恢复 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>not deleted</source>
        <translation>未删除</translation>
    </message>
    <message numerus="yes">
        <source>Purge %Ln row(s)?</source>
        <translation>
            <numerusform>彻底清除 %Ln 行？</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>Each text is erased from this project and its cache, with its metadata, labels and flags, and so is every copy that differs only in case or spacing. Later imports will leave it out. Other wordings, and any exports, are not touched.

This cannot be undone, and neither can anything before it.</source>
        <translation>每条文本连同其元数据、标签和上报都将从本项目及其缓存中抹除，仅大小写或空格不同的副本也一并抹除。以后导入时会排除这些文本。其他措辞和已导出的文件不受影响。

此操作无法撤销，之前的所有操作也将无法撤销。</translation>
    </message>
    <message>
        <source>Purge for good</source>
        <translation>永久清除</translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln alone: %1.</source>
        <translation>
            <numerusform>%Ln 行未处理：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tag it now</source>
        <translation>立即标注</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RowDialog</name>
    <message>
        <source>the edit of a row</source>
        <translation>对行的编辑</translation>
    </message>
    <message>
        <source>Edit a row</source>
        <translation>编辑行</translation>
    </message>
    <message>
        <source>Cancel  (Esc)</source>
        <translation>取消  (Esc)</translation>
    </message>
    <message>
        <source>Save  (Enter)</source>
        <translation>保存  (Enter)</translation>
    </message>
    <message>
        <source>Leave this row without saving your changes?</source>
        <translation>不保存更改就离开此行？</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>放弃更改</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RowsModel</name>
    <message>
        <source>Pool</source>
        <translation>语料池</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待定</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>有争议</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>负例</translation>
    </message>
    <message>
        <source>%1, gold</source>
        <translation>%1，金标</translation>
    </message>
    <message>
        <source>%1, disputed</source>
        <translation>%1，有争议</translation>
    </message>
    <message>
        <source>%1, skipped</source>
        <translation>%1，已跳过</translation>
    </message>
    <message>
        <source>%1, waiting</source>
        <translation>%1，等待中</translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>Utterance</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>回答者</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>上报</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RowsView</name>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RunView</name>
    <message>
        <source>Or on any platform, through files</source>
        <translation>或通过文件在任意平台上运行</translation>
    </message>
    <message>
        <source>A table of the sequences that lack phrasings.</source>
        <translation>缺少说法的序列表。</translation>
    </message>
    <message>
        <source>Phrasings or judgments. They pass the same validators.</source>
        <translation>说法或评判。它们要通过同样的校验器。</translation>
    </message>
    <message>
        <source>A table of the phrasings that lack votes.</source>
        <translation>缺少投票的说法表。</translation>
    </message>
    <message>
        <source>Who did how much, here or through files.</source>
        <translation>每人在这里或通过文件完成的工作量。</translation>
    </message>
    <message>
        <source>Starting adds its names to the schema. A small pilot shows whether workers understand it.</source>
        <translation>启动后，作业中的名称会加入标签体系。小规模试运行可以看出工作者是否理解任务。</translation>
    </message>
    <message numerus="yes">
        <source>It stops asking at %Ln phrasing(s). Then resume it in full, or pause it to revise it.</source>
        <translation>
            <numerusform>达到 %Ln 条说法后停止征集。之后可全面继续，或暂停以便修改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Accepted phrasings join the training data at once.</source>
        <translation>被采纳的说法会立即加入训练数据。</translation>
    </message>
    <message>
        <source>Workers get no new tasks. You can revise the job, and then resume it.</source>
        <translation>工作者不会收到新任务。你可以修改作业，然后继续。</translation>
    </message>
    <message>
        <source>Workers are told not to come back.</source>
        <translation>将告知工作者不必再来。</translation>
    </message>
    <message>
        <source>Listen on</source>
        <translation>监听地址</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>公开地址</translation>
    </message>
    <message>
        <source>Only this machine reaches 127.0.0.1. On another of its addresses, the traffic is not encrypted.</source>
        <translation>只有本机能访问 127.0.0.1。使用本机的其他地址时，通信不加密。</translation>
    </message>
    <message>
        <source>Any free</source>
        <translation>任意空闲端口</translation>
    </message>
    <message>
        <source>Optional: that of your TLS proxy, for the links</source>
        <translation>可选：你的 TLS 代理的地址，用于链接</translation>
    </message>
    <message>
        <source>In the workers’ browsers</source>
        <translation>在工作者的浏览器中</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>The job’s link</source>
        <translation>作业链接</translation>
    </message>
    <message>
        <source>For Prolific</source>
        <translation>用于 Prolific</translation>
    </message>
    <message>
        <source>For Mechanical Turk</source>
        <translation>用于 Mechanical Turk</translation>
    </message>
    <message>
        <source>Prolific fills in the worker’s id. On Mechanical Turk your task’s page appends it; a worker whose link has none is asked to type it.</source>
        <translation>Prolific 会填入工作者 ID。在 Mechanical Turk 上由你的任务页面附加 ID；链接中没有 ID 时，会请工作者输入。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>链接已复制。</translation>
    </message>
    <message>
        <source>It cannot start yet. %1</source>
        <translation>暂时无法启动。%1</translation>
    </message>
    <message>
        <source>The server listens on %1, for all running jobs, while the project is open here.</source>
        <translation>项目在此打开期间，服务器在 %1 上监听，服务于所有运行中的作业。</translation>
    </message>
    <message>
        <source>This window’s server is stopped. The links work once it runs.</source>
        <translation>此窗口的服务器已停止。服务器运行后链接才可用。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SampleView</name>
    <message>
        <source>Does this fit?</source>
        <translation>符合要求吗？</translation>
    </message>
    <message>
        <source>The phrasing to check</source>
        <translation>要检查的说法</translation>
    </message>
    <message>
        <source>Done  (Esc)</source>
        <translation>完成  (Esc)</translation>
    </message>
    <message>
        <source>No judged phrasing is waiting to be checked.</source>
        <translation>没有等待检查的已评判说法。</translation>
    </message>
    <message>
        <source>checking a phrasing</source>
        <translation>检查说法</translation>
    </message>
    <message>
        <source>Phrasing %L1 of %L2. Your answer measures the judges’ accuracy, and overrules them.</source>
        <translation>第 %L1 条说法，共 %L2 条。你的回答用于衡量评判员的准确率，并优先于他们的评判。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SchemaEditDialog</name>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Rename “%1” to</source>
        <translation>将“%1”重命名为</translation>
    </message>
    <message>
        <source>Merge “%1” into</source>
        <translation>将“%1”合并到</translation>
    </message>
    <message>
        <source>Move “%1” to</source>
        <translation>将“%1”移动到</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>删除“%1”</translation>
    </message>
    <message>
        <source>The new name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type a few letters</source>
        <translation>输入几个字</translation>
    </message>
    <message numerus="yes">
        <source>This touches %Ln training row(s)</source>
        <translation>
            <numerusform>此操作涉及 %Ln 个训练行，</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln test row(s).</source>
        <translation>
            <numerusform>以及 %Ln 个测试行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It deletes %Ln intent(s).</source>
        <translation>
            <numerusform>将删除 %Ln 个意图。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moves %Ln intent(s), and merges any with the same name.</source>
        <translation>
            <numerusform>将移动 %Ln 个意图，同名的会合并。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It removes %Ln span(s).</source>
        <translation>
            <numerusform>将移除 %Ln 个片段。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It changes %Ln span(s).</source>
        <translation>
            <numerusform>将更改 %Ln 个片段。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It returns %Ln row(s) to the pool, without a label.</source>
        <translation>
            <numerusform>%Ln 行将去掉标签并退回语料池。</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo it.</source>
        <translation>此操作可以撤销。</translation>
    </message>
    <message>
        <source>renaming “%1”</source>
        <translation>重命名“%1”</translation>
    </message>
    <message>
        <source>merging “%1”</source>
        <translation>合并“%1”</translation>
    </message>
    <message>
        <source>moving “%1”</source>
        <translation>移动“%1”</translation>
    </message>
    <message>
        <source>deleting “%1”</source>
        <translation>删除“%1”</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SchemaPage</name>
    <message>
        <source>Find a name</source>
        <translation>查找名称</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a domain</source>
        <translation>添加领域</translation>
    </message>
    <message>
        <source>Add an intent</source>
        <translation>添加意图</translation>
    </message>
    <message>
        <source>Add a slot</source>
        <translation>添加槽位</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Its name, in the domain “%1”</source>
        <translation>名称（位于领域“%1”）</translation>
    </message>
    <message>
        <source>adding “%1”</source>
        <translation>添加“%1”</translation>
    </message>
    <message>
        <source>splitting “%1”</source>
        <translation>拆分“%1”</translation>
    </message>
    <message numerus="yes">
        <source>Batch %1 has %Ln row(s).</source>
        <translation>
            <numerusform>批次 %1 有 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tag it now</source>
        <translation>立即标注</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message numerus="yes">
        <source>This sends %Ln row(s) of “%1” back to the desk as a batch, where a digit gives each its new intent and keeps its spans. Name the new intents, between commas.</source>
        <translation>
            <numerusform>“%1”的 %Ln 行将作为一个批次送回标注台，按数字键即可为每行指定新意图并保留其片段。请输入新意图的名称，用逗号分隔。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SelectionPanel</name>
    <message>
        <source>F&amp;or test rows</source>
        <translation>用作测试行(&amp;O)</translation>
    </message>
    <message>
        <source>Select the next batch &amp;ahead</source>
        <translation>提前挑选下一批次(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Measure on test rows</source>
        <translation>在测试行上评测(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Select a batch</source>
        <translation>挑选批次(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;New target…</source>
        <translation>新建目标(&amp;N)…</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Find new &amp;intents…</source>
        <translation>发现新意图(&amp;I)…</translation>
    </message>
    <message>
        <source>Shows the clusters of the pool that fit no known intent.</source>
        <translation>显示语料池中不属于任何已知意图的簇。</translation>
    </message>
    <message>
        <source>Only while a target lacks labels: movie, film, showtimes</source>
        <translation>仅在目标缺少标签时使用：电影, 影片, 场次</translation>
    </message>
    <message>
        <source>&amp;Keywords</source>
        <translation>关键词(&amp;K)</translation>
    </message>
    <message>
        <source>Pi&amp;ck from</source>
        <translation>挑选范围(&amp;C)</translation>
    </message>
    <message>
        <source>St&amp;rategy</source>
        <translation>策略(&amp;R)</translation>
    </message>
    <message>
        <source>for each ticked domain</source>
        <translation>（每个勾选的领域）</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>大小(&amp;Z)</translation>
    </message>
    <message>
        <source>Its labels become test rows, and it is tagged blind. A random strategy gives the fairest test.</source>
        <translation>其标注结果将成为测试行，并采用盲标。随机策略得到的测试最公平。</translation>
    </message>
    <message>
        <source>When a batch is nearly done, the desk selects another like it, so that nobody waits.</source>
        <translation>批次快完成时，标注台会再挑选一个同类批次，免去等待。</translation>
    </message>
    <message>
        <source>Tick at least one domain or intent.</source>
        <translation>请至少勾选一个领域或意图。</translation>
    </message>
    <message>
        <source>Keywords describe one domain. Tick only that one, or clear them.</source>
        <translation>关键词只描述一个领域。请只勾选该领域，或清空关键词。</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>新建目标</translation>
    </message>
    <message>
        <source>Optional: one new intent inside the domain</source>
        <translation>可选：该领域内的一个新意图</translation>
    </message>
    <message>
        <source>Words that its utterances contain, between commas</source>
        <translation>其语句中包含的词，用逗号分隔</translation>
    </message>
    <message>
        <source>&amp;Domain</source>
        <translation>领域(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Intent</source>
        <translation>意图(&amp;I)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>There are no domains yet. Import labelled rows, add a target, or select now for a varied first batch.</source>
        <translation>还没有领域。请导入已标注的行、添加目标，或现在就挑选一个多样化的首批。</translation>
    </message>
    <message>
        <source>Tick the domains or intents that need more labels.</source>
        <translation>勾选需要更多标签的领域或意图。</translation>
    </message>
    <message>
        <source>Trains the model on all labels, and shows each domain&apos;s error rate.</source>
        <translation>用所有标签训练模型，并显示各领域的错误率。</translation>
    </message>
    <message>
        <source>Import test rows first.</source>
        <translation>请先导入测试行。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SelectionView</name>
    <message>
        <source>In detail</source>
        <translation>详情</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SendFlow</name>
    <message>
        <source>It opens on their desk, with the schema and its guidelines. Import it when it comes back.</source>
        <translation>文件会连同标签体系及其指南在对方的标注台中打开。收回后请导入。</translation>
    </message>
    <message>
        <source>They fill in an answer for each row. Import the file when it comes back.</source>
        <translation>对方为每行填写回答。收回文件后请导入。</translation>
    </message>
    <message>
        <source>Load it into a project of that tool, with the same names for intents and slots. Then import the tool&apos;s export.</source>
        <translation>将其载入该工具的项目，意图和槽位须使用相同的名称。然后导入该工具导出的文件。</translation>
    </message>
    <message>
        <source>Send batch %1 as a file</source>
        <translation>以文件形式发送批次 %1</translation>
    </message>
    <message>
        <source>A known or a new name</source>
        <translation>已有的或新的名字</translation>
    </message>
    <message>
        <source>Include the rows&apos; &amp;metadata</source>
        <translation>包含各行的元数据(&amp;M)</translation>
    </message>
    <message>
        <source>The file holds the rows that are open to this person.</source>
        <translation>文件包含对此人开放的行。</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>接收人(&amp;F)</translation>
    </message>
    <message>
        <source>To open in Gleaner</source>
        <translation>在 Gleaner 中打开</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>形式(&amp;A)</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>To open in Gleaner (*.gleaner)</source>
        <translation>在 Gleaner 中打开 (*.gleaner)</translation>
    </message>
    <message>
        <source>Send a batch</source>
        <translation>发送批次</translation>
    </message>
    <message>
        <source>batch-%1-for-%2</source>
        <translation>批次-%1-给-%2</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) for %1 to %2.</source>
        <translation>
            <numerusform>已将给 %1 的 %Ln 行写入 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Label Studio also needs a labelling config with your intents and slots.</source>
        <translation>Label Studio 还需要一份包含你的意图和槽位的标注配置。</translation>
    </message>
    <message>
        <source>Copy the config</source>
        <translation>复制配置</translation>
    </message>
    <message>
        <source>Copied. In Label Studio, paste it under Settings → Labeling Interface → Code.</source>
        <translation>已复制。请在 Label Studio 中粘贴到 Settings → Labeling Interface → Code。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SequenceTable</name>
    <message>
        <source>Sequence, and its example (double-click to edit)</source>
        <translation>序列及其示例（双击编辑）</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>训练行</translation>
    </message>
    <message>
        <source>switching a sequence</source>
        <translation>启用或停用序列</translation>
    </message>
    <message>
        <source>editing an example</source>
        <translation>编辑示例</translation>
    </message>
    <message>
        <source>no gap: %1</source>
        <translation>无缺口：%1</translation>
    </message>
    <message>
        <source>Does not fit: %1</source>
        <translation>不符合：%1</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Empty for a made example</source>
        <translation>留空则自动生成示例</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>No parameter</source>
        <translation>无参数</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ServerDialog</name>
    <message>
        <source>postgresql://LOGIN@HOST/DATABASE</source>
        <translation>postgresql://LOGIN@HOST/DATABASE</translation>
    </message>
    <message>
        <source>It is not stored. Leave it empty if ~/.pgpass has it.</source>
        <translation>不会存储。若 ~/.pgpass 中已有，请留空。</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>地址(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>密码(&amp;P)</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>正在连接</translation>
    </message>
    <message>
        <source>Open a project on a server</source>
        <translation>打开服务器上的项目</translation>
    </message>
    <message>
        <source>Your lead has the address. You work under the login that is in it.</source>
        <translation>请向负责人索取地址。你将以地址中的登录名工作。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Serving</name>
    <message>
        <source>The server: %1</source>
        <translation>服务器：%1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Session</name>
    <message>
        <source>No next batch was selected. %1</source>
        <translation>未能挑选下一批次。%1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Nothing was saved, because an edit is still running. Try again when it has finished.</source>
        <translation>有一项编辑仍在进行，因此未保存任何内容。请在其完成后重试。</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
    <message>
        <source>Cannot undo %1. %2</source>
        <translation>无法撤销%1。%2</translation>
    </message>
    <message>
        <source>Cannot redo %1. %2</source>
        <translation>无法重做%1。%2</translation>
    </message>
    <message>
        <source>Pass over this step</source>
        <translation>跳过此步</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ShortcutSheet</name>
    <message>
        <source>Keys of the chosen command</source>
        <translation>所选命令的快捷键</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>命令及其快捷键</translation>
    </message>
    <message>
        <source>Restore the &amp;defaults</source>
        <translation>恢复默认值(&amp;D)</translation>
    </message>
    <message>
        <source>Tagging</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Accept and go on, or apply the highlighted label</source>
        <translation>接受并继续，或应用高亮的标签</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Take another reading</source>
        <translation>选用其他候选</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 至 9</translation>
    </message>
    <message>
        <source>Find an intent, or a slot for the selected words</source>
        <translation>查找意图，或为所选词语查找槽位</translation>
    </message>
    <message>
        <source>Letters, ↑, ↓</source>
        <translation>字母、↑、↓</translation>
    </message>
    <message>
        <source>Clear what is typed, and then the selection</source>
        <translation>先清除已输入内容，再取消选择</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Labels, as set in the schema</source>
        <translation>标签（在标签体系中设置）</translation>
    </message>
    <message>
        <source>To rebind a command, choose it, press Enter, and press the new keys.</source>
        <translation>要更改命令的快捷键，请选中命令，按 Enter，再按新的快捷键。</translation>
    </message>
    <message>
        <source>%1 is taken by “%2”.</source>
        <translation>%1 已被“%2”占用。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SimulationView</name>
    <message>
        <source>Corpus</source>
        <translation>语料库</translation>
    </message>
    <message>
        <source>The three largest</source>
        <translation>最大的三个</translation>
    </message>
    <message>
        <source>Random picks, and the default</source>
        <translation>随机挑选和默认策略</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Also in one round</source>
        <translation>另按单轮运行</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>This project’s labels</source>
        <translation>本项目的标签</translation>
    </message>
    <message>
        <source>A file of labelled rows…</source>
        <translation>已标注行的文件…</translation>
    </message>
    <message>
        <source>Which strategy needs the fewest labels?</source>
        <translation>哪种策略所需的标签最少？</translation>
    </message>
    <message>
        <source>A simulation hides the labels of a corpus, and reveals them as a strategy picks. Each target in turn starts with only a few. Choose what to compare, and press Run.</source>
        <translation>模拟会隐藏语料库的标签，再随策略的挑选逐步揭示。各目标依次从少量标签开始。选择要比较的内容，然后点击“运行”。</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>First labels</source>
        <translation>初始标签数</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批次大小</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>随机种子数</translation>
    </message>
    <message>
        <source>Added noise</source>
        <translation>添加噪声</translation>
    </message>
    <message>
        <source>A labelled corpus</source>
        <translation>已标注的语料库</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Corpus: %1.</source>
        <translation>语料库：%1。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SnapshotsDialog</name>
    <message>
        <source>Snapshots</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Intents that differ</source>
        <translation>有差异的意图</translation>
    </message>
    <message>
        <source>Rows that differ</source>
        <translation>有差异的行</translation>
    </message>
    <message>
        <source>Snapshots of the training data</source>
        <translation>训练数据的快照</translation>
    </message>
    <message>
        <source>&amp;New snapshot…</source>
        <translation>新建快照(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Compare with</source>
        <translation>比较对象(&amp;C)</translation>
    </message>
    <message>
        <source>A snapshot keeps the training data as it is, say for a release. It exports the same ever after.</source>
        <translation>快照按原样留存训练数据，例如用于发布。此后导出的内容始终不变。</translation>
    </message>
    <message>
        <source>The training data now</source>
        <translation>当前训练数据</translation>
    </message>
    <message>
        <source>New snapshot</source>
        <translation>新建快照</translation>
    </message>
    <message>
        <source>A name for the training data as it is now</source>
        <translation>为当前的训练数据命名</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Delete the snapshot “%1”? This cannot be undone.</source>
        <translation>删除快照“%1”？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>正在删除</translation>
    </message>
    <message>
        <source>There is no snapshot yet.</source>
        <translation>还没有快照。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Utterance</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::TargetTree</name>
    <message>
        <source>Domain or intent</source>
        <translation>领域或意图</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>The slot error rate on the test rows. Lower is better.</source>
        <translation>测试行上的槽位错误率。越低越好。</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::TeamPage</name>
    <message>
        <source>Views of the team</source>
        <translation>团队视图</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <translation>人员(&amp;P)</translation>
    </message>
    <message>
        <source>A&amp;greement</source>
        <translation>一致性(&amp;G)</translation>
    </message>
    <message>
        <source>Thresh&amp;old</source>
        <translation>阈值(&amp;O)</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>All batches</source>
        <translation>所有批次</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>正在统计</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>批次 %1</translation>
    </message>
    <message>
        <source>Imported outside a batch</source>
        <translation>在批次之外导入</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ThresholdExplorer</name>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>&amp;Weighted by reliability</source>
        <translation>按可靠度加权(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>Rows by threshold</source>
        <translation>各阈值下的行数</translation>
    </message>
    <message>
        <source>Accuracy by threshold</source>
        <translation>各阈值下的准确率</translation>
    </message>
    <message>
        <source>Accept a label at</source>
        <translation>标签采纳阈值</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已采纳</translation>
    </message>
    <message>
        <source>Intent only: slots to review</source>
        <translation>仅意图：槽位待复核</translation>
    </message>
    <message>
        <source>Rejected: to review</source>
        <translation>已否决：待复核</translation>
    </message>
    <message>
        <source>Pending more votes</source>
        <translation>等待更多投票</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>当前：%1</translation>
    </message>
    <message>
        <source>Now: differs by batch</source>
        <translation>当前：因批次而异</translation>
    </message>
    <message>
        <source>To see how many accepted labels are right, mix hidden checks into a batch, or mark rows with votes as gold once you have verified them.</source>
        <translation>要了解已采纳的标签有多少是正确的，请在批次中混入暗测题，或将已有投票的行核实后设为金标。</translation>
    </message>
    <message>
        <source>On rows with known answers, %1 of %L2 proposed labels are right, and %3 of the %L4 that are accepted.</source>
        <translation>在答案已知的行上，提出的 %L2 个标签中有 %1 正确，已采纳的 %L4 个中有 %3 正确。</translation>
    </message>
    <message>
        <source>the change of the threshold</source>
        <translation>对阈值的更改</translation>
    </message>
    <message>
        <source>A label now needs %1.</source>
        <translation>标签的采纳条件现为：%1。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ThresholdField</name>
    <message>
        <source>A share of the votes, such as 2 of 3, 3/4 or 0.67</source>
        <translation>得票比例，例如 2 of 3、3/4 或 0.67</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ThresholdView</name>
    <message>
        <source>Bars for</source>
        <translation>条形图对象</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::TickList</name>
    <message>
        <source>%1
Double-click or press F2 to edit it.</source>
        <translation>%1
双击或按 F2 编辑。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ValueListsDialog</name>
    <message>
        <source>Lists of values</source>
        <translation>值列表</translation>
    </message>
    <message>
        <source>The project has no lists of values.</source>
        <translation>项目中没有值列表。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Slot of the new values</source>
        <translation>新值所属的槽位</translation>
    </message>
    <message>
        <source>Values, as the file says</source>
        <translation>值（按文件指定）</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>&amp;Add a file…</source>
        <translation>添加文件(&amp;A)…</translation>
    </message>
    <message>
        <source>The model uses lists such as your cities or products to find slots, and exports to a bot carry them. A file can be plain lines, a table, a GeoNames dump or labelled rows.</source>
        <translation>模型利用城市、产品等列表来识别槽位，导出到机器人时也会带上这些列表。文件可以是逐行文本、表格、GeoNames 转储或已标注的行。</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>正在编辑</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>adding the values of %1</source>
        <translation>添加 %1 的值</translation>
    </message>
    <message>
        <source>removing the lists of %1</source>
        <translation>移除 %1 的列表</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Verdicts</name>
    <message>
        <source>Unsupported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>Junk</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Skipped: needs context</source>
        <translation>已跳过：需要上下文</translation>
    </message>
    <message>
        <source>Skipped: several intents</source>
        <translation>已跳过：多个意图</translation>
    </message>
    <message>
        <source>Skipped: other language</source>
        <translation>已跳过：其他语言</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>No: intent</source>
        <translation>否：意图</translation>
    </message>
    <message>
        <source>No: slots</source>
        <translation>否：槽位</translation>
    </message>
    <message>
        <source>No: language</source>
        <translation>否：语言</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::WelcomePage</name>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Gleaner</source>
        <translation>Gleaner</translation>
    </message>
    <message>
        <source>&amp;Try the demo</source>
        <translation>试用演示项目(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Open on a &amp;server…</source>
        <translation>在服务器上打开(&amp;S)…</translation>
    </message>
    <message>
        <source>Pick the utterances worth labelling, tag them, and export training data for your voice assistant or chatbot.</source>
        <translation>挑选值得标注的语句，完成标注，为你的语音助手或聊天机器人导出训练数据。</translation>
    </message>
    <message>
        <source>The demo is synthetic: an assistant with five domains that needs labels for a new one, cinema.</source>
        <translation>演示项目使用合成数据：一个已有五个领域的助手，需要为新领域 cinema（影院）标注。</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>演示</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Words</name>
    <message>
        <source>New slot “%1”</source>
        <translation>新槽位“%1”</translation>
    </message>
    <message>
        <source>New domain and intent “%1”</source>
        <translation>新领域和意图“%1”</translation>
    </message>
    <message>
        <source>New intent “%1”</source>
        <translation>新意图“%1”</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::WorkersView</name>
    <message>
        <source>Workers</source>
        <translation>工作者</translation>
    </message>
    <message>
        <source>Release the id…</source>
        <translation>解绑 ID…</translation>
    </message>
    <message>
        <source>Lets the worker go on in another browser.</source>
        <translation>允许该工作者在另一个浏览器中继续。</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>工作者</translation>
    </message>
    <message>
        <source>Nobody has worked on the job yet.</source>
        <translation>还没有人参与此作业。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln worker(s).</source>
        <translation>
            <numerusform>%Ln 名工作者。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>搁置</translation>
    </message>
    <message>
        <source>The work of %1 counts again.</source>
        <translation>%1 的工作已重新计入。</translation>
    </message>
    <message>
        <source>The work of %1 no longer counts, and they get no more tasks.</source>
        <translation>%1 的工作不再计入，也不会再收到任务。</translation>
    </message>
    <message>
        <source>bringing back %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>setting aside %1</source>
        <translation>搁置 %1</translation>
    </message>
    <message>
        <source>Release “%1”? The next browser that comes with this id takes it over.</source>
        <translation>解绑“%1”？下一个使用此 ID 的浏览器将接管它。</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>解绑</translation>
    </message>
    <message>
        <source>%1 can go on in another browser.</source>
        <translation>%1 可以在另一个浏览器中继续了。</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Workspace</name>
    <message>
        <source>%1 Gleaner keeps what you have typed, and goes on trying.</source>
        <translation>%1 Gleaner 会保留你输入的内容，并继续重试。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Desk</source>
        <translation>标注台</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>标签体系</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复核</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>众包</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export training data…</source>
        <translation>导出训练数据…</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Selecting</source>
        <translation>正在挑选</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在评测</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>正在编辑</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Writing back</source>
        <translation>正在写回</translation>
    </message>
    <message>
        <source>Work as someone else</source>
        <translation>切换身份</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message>
        <source>A guideline is not saved.</source>
        <translation>有一条指南未保存。</translation>
    </message>
    <message>
        <source>An edit is still running, and would be cancelled.</source>
        <translation>有一项编辑仍在进行，将被取消。</translation>
    </message>
    <message>
        <source>The last answer is not saved yet.</source>
        <translation>最后一个回答尚未保存。</translation>
    </message>
    <message>
        <source>The desk has edits that are marked “Not saved”.</source>
        <translation>标注台中有标为“未保存”的编辑。</translation>
    </message>
    <message>
        <source>An import or export is still running, and would be cancelled.</source>
        <translation>有一项导入或导出仍在进行，将被取消。</translation>
    </message>
    <message>
        <source>Batch %1 is ready.</source>
        <translation>批次 %1 已就绪。</translation>
    </message>
    <message>
        <source>Tag it now</source>
        <translation>立即标注</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::WriteBackDialog</name>
    <message>
        <source>These are the first %L1 lines. The command write-back prints all.</source>
        <translation>这里是前 %L1 行。write-back 命令可输出全部内容。</translation>
    </message>
    <message>
        <source>It was changed in Gleaner too.</source>
        <translation>它在 Gleaner 中也被更改过。</translation>
    </message>
    <message>
        <source>Add generated rows too</source>
        <translation>同时添加生成的行</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Changed in the bot</source>
        <translation>已在机器人中更改</translation>
    </message>
    <message>
        <source>Write back</source>
        <translation>写回</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Other domains</source>
        <translation>其他领域</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Write to the bot</source>
        <translation>写入机器人</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>This cannot be written back.</source>
        <translation>无法写回。</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Add all</source>
        <translation>全部添加</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::WriteBackFlow</name>
    <message>
        <source>Only a lead can write back to a bot.</source>
        <translation>只有负责人可以写回机器人。</translation>
    </message>
    <message>
        <source>Another write-back is still running.</source>
        <translation>另一项写回仍在进行。</translation>
    </message>
    <message>
        <source>Import a Rasa bot or a Dialogflow agent first, to write back into it.</source>
        <translation>请先导入 Rasa 机器人或 Dialogflow 代理，才能写回。</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>已写入 %1。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>The .gleaner file or postgresql:// address to open.</source>
        <translation>要打开的 .gleaner 文件或 postgresql:// 地址。</translation>
    </message>
</context>
<context>
    <name>notes</name>
    <message>
        <source>a negative</source>
        <translation>负例</translation>
    </message>
</context>
</TS>
